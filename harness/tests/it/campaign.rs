//! Campaign files.

use crate::{Desk, XOR_BUG};

const CAMPAIGN: &str = r#"format = 1
seed = 1
out = "kept"

[[hunt]]
name = "own"
target = "none"
cases = 20

[[hunt]]
name = "mine"
opt = "./my-opt"
passes = "dce"
kind = "snippet"
cases = 100
timeout = "5s"
"#;

#[test]
fn a_campaign_runs_its_hunts_and_fails_only_on_news() {
    let desk = Desk::new().with_opt(XOR_BUG);
    desk.run("mkdir plans").exits(0);
    let desk = desk.with("plans/night.toml", CAMPAIGN);
    let first = desk.run("irhound campaign plans/night.toml --json").exits(1).json();
    assert_eq!((&first["cases"], &first["findings"][0]["hunt"]), (&120.into(), &"mine".into()));
    assert!(desk.read("plans/kept/junit.xml").contains("<failure"));
    assert_eq!(desk.run("irhound report plans/kept --json").exits(1).json(), first);

    desk.run("irhound campaign plans/night.toml").exits(0);
    assert!(!desk.read("plans/kept/junit.xml").contains("<failure"));
    assert_eq!(desk.run("irhound campaign plans/night.toml --only own --json").exits(0).json()["cases"], 20);

    let (_, id) = desk.run("irhound report plans/kept --json").findings().remove(0);
    desk.run(&format!("irhound promote plans/kept/mine/{id} --corpus plans/bugs")).exits(0);
    let desk = desk.with("plans/night.toml", &format!("known = [\"bugs\"]\n{CAMPAIGN}"));
    let declared = desk.run("irhound campaign plans/night.toml --out fresh --json").findings();
    assert!(declared.contains(&("known".to_owned(), id)), "{declared:?}");
}

#[test]
fn a_broken_command_costs_only_its_own_hunt() {
    let text = "[[hunt]]\nname = 'gone'\nopt = 'no-such-opt'\n[[hunt]]\nname = 'own'\ncases = 10";
    let ran = Desk::new().with("night.toml", text).run("irhound campaign night.toml --json").exits(2);
    assert!(ran.stderr.contains("the hunt `gone`: `no-such-opt` can't be run"), "{}", ran.stderr);
    assert_eq!(ran.json()["cases"], 10);
    assert!(
        ran.json()["hunts"][0]["warnings"][0].as_str().unwrap().contains("could not run"),
        "{}",
        ran.stdout
    );
}

#[test]
fn mistakes_in_the_file_are_named() {
    for (text, complaint) in [
        ("", "no [[hunt]]"),
        ("format = 2\nnovelty = true", "needs a newer irhound"),
        ("[[hunt]]\nname = 'a'\ntiem = '1h'", "unknown field `tiem`"),
        ("[[hunt]]\nname = 'a'\ntime = 'soon'", "line 3"),
        ("[[hunt]]\nname = 'a'\ntime = '1h'\ncases = 5", "both `time` and `cases`"),
        ("[[hunt]]\nname = '../a'", "needs a name of letters"),
        ("[[hunt]]\nname = 'runs'", "use themselves"),
        ("[[hunt]]\nname = 'a'\n[[hunt]]\nname = 'a'", "comes twice"),
    ] {
        Desk::new().with("night.toml", text).run("irhound campaign night.toml").complains(complaint);
    }
}

#[test]
fn the_projects_own_campaign_can_be_read() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../ci/nightly.toml");
    Desk::new()
        .run(&format!("irhound campaign '{path}' --only nothing"))
        .complains("no hunt named `nothing`");
}

#[test]
fn a_hunt_named_corpus_is_merged_beside_the_corpus_of_an_unnamed_one() {
    let desk = Desk::new().with("night.toml", "[[hunt]]\nname = 'corpus'\ntarget = 'none'\ncases = 300");
    desk.run("irhound campaign night.toml --seed 1 --out night").exits(0);
    desk.run("irhound hunt --target none --cases 10 --seed 1 --out night").exits(0);
    let merged = desk.run("irhound report night --out merged --json").exits(0).json();
    assert_eq!(merged["cases"], 310);
    assert!(!desk.run("ls merged/corpus/_corpus/rewrites").exits(0).stdout.is_empty());
    desk.run("test ! -e merged/_corpus").exits(0);
}
