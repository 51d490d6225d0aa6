//! A measurement and its target, as a line of a Markdown table.

use std::fmt;

pub enum Figure {
    Times { measured: f64, least: f64 },
    Growth { measured: f64, most: f64 },
    PercentAdded { measured: f64, most: f64 },
    Megabytes { measured: f64, under: f64 },
    Instructions { measured: usize, most: usize },
    Miscompiles(usize),
    PercentReached(f64),
    PercentFound { measured: f64, least: Option<f64> },
}

pub struct Row {
    pub what: String,
    /// The measurements that the figure comes from.
    pub basis: String,
    pub figure: Figure,
}

impl Row {
    pub const HEADING: &str = "| what | measured | figure | target |\n|---|---|---|---|";

    pub fn is_met(&self) -> bool {
        match self.figure {
            Figure::Times { measured, least } => measured >= least,
            Figure::Growth { measured, most } | Figure::PercentAdded { measured, most } => measured <= most,
            Figure::Megabytes { measured, under } => measured < under,
            Figure::Instructions { measured, most } => measured <= most,
            Figure::PercentFound { measured, least } => least.is_none_or(|least| measured >= least),
            Figure::Miscompiles(_) | Figure::PercentReached(_) => true,
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "| {} | {} | ", self.what, self.basis)?;
        match self.figure {
            Figure::Times { measured, least } => write!(f, "{measured:.2} times | at least {least}"),
            Figure::Growth { measured, most } => write!(f, "{measured:.1} times | at most {most}"),
            Figure::PercentAdded { measured, most } => write!(f, "adds {measured:.0}% | at most {most}%"),
            Figure::Megabytes { measured, under } => write!(f, "{measured:.0} MB | under {under} MB"),
            Figure::Instructions { measured, most } => write!(f, "{measured} instructions | at most {most}"),
            Figure::Miscompiles(count) => write!(f, "{count} miscompiles | none"),
            Figure::PercentReached(percent) => write!(f, "{percent:.1}% | none"),
            Figure::PercentFound { measured, least: None } => write!(f, "{measured:.1}% | none"),
            Figure::PercentFound { measured, least: Some(least) } => {
                write!(f, "{measured:.1}% | at least {least}%")
            }
        }?;
        f.write_str(if self.is_met() { " |" } else { ": **missed** |" })
    }
}
