//! Flags that are switches of a pass.

/// Declares flags that each stand for the parameter of a pass that has the same name without a prefix.
macro_rules! switches {
    ($group:ident, $prefix:literal, $($(#[$help:meta])* $flag:ident,)*) => {
        #[derive(clap::Args)]
        struct $group {
            $(
                $(#[$help])*
                #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true)]
                #[arg(default_missing_value = "true", value_parser = clap::builder::BoolishValueParser::new())]
                $flag: Option<bool>,
            )*
        }

        impl $group {
            fn parameters(&self) -> Vec<String> {
                let given = [$(self.$flag.map(|is_on| (&stringify!($flag)[$prefix.len()..], is_on))),*];
                let spell = |(name, is_on): (&str, bool)| [if is_on { "" } else { "no-" }, name].concat().replace('_', "-");
                given.into_iter().flatten().map(spell).collect()
            }
        }
    };
}

pub(super) use switches;
