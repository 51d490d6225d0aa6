//! Merging named metadata. Each of `llvm.module.flags` says how it meets another with its key.

use irhound_ir::{Constant, MdNode, Metadata, Module, Name, Type};
use rustc_hash::FxHashSet;

use super::Resolved;

pub(super) const FLAGS: &str = "llvm.module.flags";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Behaviour {
    Error,
    Warning,
    Require,
    Override,
    Append,
    AppendUnique,
    Max,
    Min,
}

use Behaviour::*;

/// In the order of their numbers, which start at 1.
const BEHAVIOURS: [Behaviour; 8] = [Error, Warning, Require, Override, Append, AppendUnique, Max, Min];

#[derive(Clone)]
struct Flag {
    behaviour: Behaviour,
    key: Name,
    value: Metadata,
}

fn integer(metadata: &Metadata) -> Option<u64> {
    metadata.as_constant()?.as_int()?.to_u64()
}

fn elements(module: &Module, tuple: &Metadata) -> Vec<Metadata> {
    tuple.as_node().map_or(Vec::new(), |id| module[id].members().cloned().collect())
}

/// Older versions of LLVM wrote some flags with another behaviour.
fn modern_behaviour(key: &str, written: Behaviour) -> Behaviour {
    match (key, written) {
        ("PIC Level", Error | Max) | ("branch-target-enforcement", Error) => Min,
        ("PIE Level", Error) => Max,
        (_, Error) if key.starts_with("sign-return-address") => Min,
        _ => written,
    }
}

fn read(module: &Module, flags: &[Metadata]) -> Resolved<Vec<Flag>> {
    let flag = |tuple| {
        let [number, Metadata::String(key), value]: [_; 3] = elements(module, tuple).try_into().ok()? else {
            return None;
        };
        let written = *BEHAVIOURS.get(usize::try_from(integer(&number)?.checked_sub(1)?).ok()?)?;
        Some(Flag { behaviour: modern_behaviour(&key, written), key, value })
    };
    let flags = flags.iter().map(flag).collect::<Option<_>>();
    flags.ok_or_else(|| "a module flag is not a behaviour from 1 to 8, a key and a value".to_owned())
}

fn write(module: &mut Module, Flag { behaviour, key, value }: Flag) -> Metadata {
    let number = Metadata::Constant(Constant::int(Type::I32, behaviour as i128 + 1));
    Metadata::Node(module.add_metadata(MdNode::tuple([number, Metadata::String(key), value])))
}

/// The value of the flag with this key.
pub(crate) fn flag_value<'m>(module: &'m Module, key: &str) -> Option<&'m Metadata> {
    let (_, flags) = module.named_metadata.iter().find(|(name, _)| name == FLAGS)?;
    flags.iter().find_map(|flag| match &module[flag.as_node()?].fields[..] {
        [_, own_key, value] if own_key.value.as_str() == Some(key) => Some(&value.value),
        _ => None,
    })
}

pub(crate) fn add_flag(module: &mut Module, behaviour: Behaviour, key: &str, value: Metadata) {
    let flag = write(module, Flag { behaviour, key: key.into(), value });
    match module.named_metadata.iter_mut().find(|(name, _)| name == FLAGS) {
        Some((_, flags)) => flags.push(flag),
        None => module.named_metadata.push((FLAGS.into(), vec![flag])),
    }
}

/// Adds a flag, unless the module has one with this key.
pub(crate) fn ensure_flag(module: &mut Module, behaviour: Behaviour, key: &str, value: i32) {
    if flag_value(module, key).is_none() {
        add_flag(module, behaviour, key, Metadata::Constant(Constant::int(Type::I32, value.into())));
    }
}

/// `additions` already refer to nodes of `module`, in which equal nodes are one.
pub(super) fn merge_named_metadata(
    module: &mut Module,
    mut additions: Vec<(Name, Vec<Metadata>)>,
    warnings: &mut Vec<String>,
) -> Resolved<()> {
    let flags_in = |lists: &[(Name, Vec<Metadata>)]| lists.iter().position(|(name, _)| name == FLAGS);
    if let Some((at, added)) = flags_in(&module.named_metadata).zip(flags_in(&additions)) {
        let added = additions.remove(added).1;
        let earlier = read(module, &module.named_metadata[at].1)?;
        let input = read(module, &added)?;
        let merged = merge_flags(module, earlier, input, warnings)?;
        module.named_metadata[at].1 = merged.into_iter().map(|flag| write(module, flag)).collect();
    }
    for (name, members) in additions {
        match module.named_metadata.iter_mut().find(|(known, _)| *known == name) {
            Some((_, earlier)) => {
                let known: FxHashSet<_> = earlier.iter().cloned().collect();
                earlier.extend(members.into_iter().filter(|member| !known.contains(member)));
            }
            None => module.named_metadata.push((name, members)),
        }
    }
    Ok(())
}

fn merge_flags(
    module: &mut Module,
    mut flags: Vec<Flag>,
    input: Vec<Flag>,
    warnings: &mut Vec<String>,
) -> Resolved<Vec<Flag>> {
    let has = |flags: &[Flag], key: &Name| flags.iter().any(|flag| flag.key == *key);
    let lacking: Vec<_> = flags.iter().chain(&input).map(|flag| flag.key.clone()).collect();
    let lacking: Vec<_> = lacking.into_iter().filter(|key| has(&flags, key) != has(&input, key)).collect();
    for new in input {
        let is_rival = |old: &&mut Flag| {
            old.key == new.key
                && (old.behaviour != Require || new.behaviour == Require && old.value == new.value)
        };
        match flags.iter_mut().find(is_rival) {
            Some(old) => merge_flag(module, old, new, warnings)?,
            None => flags.push(new),
        }
    }
    // A module with other flags but not this one counts as having zero.
    for flag in flags.iter_mut().filter(|flag| flag.behaviour == Min && lacking.contains(&flag.key)) {
        if let Metadata::Constant(value) = &mut flag.value {
            *value = Constant::zero(value.ty());
        }
    }
    for requirement in flags.iter().filter(|flag| flag.behaviour == Require) {
        if let [Metadata::String(key), value] = &elements(module, &requirement.value)[..]
            && !flags.iter().any(|flag| flag.key == *key && flag.value == *value)
        {
            return Err(format!(
                "the module flag `{key}` lacks the value that `{}` requires",
                requirement.key
            ));
        }
    }
    Ok(flags)
}

fn merge_flag(module: &mut Module, old: &mut Flag, new: Flag, warnings: &mut Vec<String>) -> Resolved<()> {
    let differs =
        |what: &str| format!("the module flag `{}` has another {what} in an earlier module", new.key);
    let is_same = old.value == new.value;
    match (old.behaviour, new.behaviour) {
        (Error, Error) | (Override, Override) if !is_same => return Err(differs("value")),
        (Error, Error) | (Require, Require) | (Override, _) => {}
        (_, Override) => *old = new,
        (Warning, Warning) => warnings.extend((!is_same).then(|| differs("value"))),
        (Max | Warning, Max | Warning) | (Min | Warning, Min | Warning) => {
            let behaviours = [old.behaviour, new.behaviour];
            warnings.extend((!is_same && behaviours.contains(&Warning)).then(|| differs("value")));
            let mut values = [old.value.clone(), new.value.clone()];
            values.sort_by_key(integer);
            let [least, most] = values;
            let value = if behaviours.contains(&Max) { most } else { least };
            *old = Flag { value, ..if new.behaviour == Warning { old.clone() } else { new } };
        }
        (Append, Append) | (AppendUnique, AppendUnique) => {
            let (mut all, mut more) = (elements(module, &old.value), elements(module, &new.value));
            more.retain(|element| new.behaviour == Append || !all.contains(element));
            all.extend(more);
            old.value = Metadata::Node(module.add_metadata(MdNode::tuple(all)));
        }
        _ => return Err(differs("behaviour")),
    }
    Ok(())
}
