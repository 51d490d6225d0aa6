//! Turns a limit on steps into one on CPU time, since nothing counts the instructions of a process.

use std::io;
use std::time::{Duration, Instant};

use super::child::{Child, PATIENCE, TICK};

/// A pause counts as so many steps, so that a loop of calls ends too.
const STEPS_PER_PAUSE: u64 = 20;
/// What the kernel may charge the process for a pause.
const TIME_PER_PAUSE: Duration = Duration::from_micros(100);
/// A process that gets less than this share of a core is taken to be asleep.
const LEAST_SHARE: u32 = 20;

/// Far slower than any code is on average.
#[derive(Clone, Copy)]
pub(super) struct Speed {
    /// For page faults, and for translating the code.
    start: Duration,
    nanoseconds_per_step: u64,
}

impl Speed {
    pub const NATIVE: Speed = Speed { start: Duration::from_millis(100), nanoseconds_per_step: 10 };
    pub const EMULATED: Speed = Speed { start: Duration::from_millis(300), nanoseconds_per_step: 100 };
}

/// The time of one run.
pub(super) struct Clock {
    pub speed: Speed,
    steps_left: u64,
    allowed: Duration,
    last_look: Instant,
    /// When the process's time was first looked at, and what it was. Most runs end before that.
    first_look: Option<(Instant, Duration)>,
}

impl Clock {
    pub fn new(speed: Speed, steps: u64) -> Clock {
        let allowed = speed.start + Duration::from_nanos(steps.saturating_mul(speed.nanoseconds_per_step));
        Clock { speed, steps_left: steps, allowed, last_look: Instant::now(), first_look: None }
    }

    pub fn charge(&mut self, steps: u64) {
        self.steps_left = self.steps_left.saturating_sub(steps);
    }

    pub fn count_pause(&mut self) {
        self.charge(STEPS_PER_PAUSE);
        self.allowed += TIME_PER_PAUSE;
    }

    /// Fails if the process neither ends nor runs.
    pub fn is_over(&mut self, child: &Child) -> io::Result<bool> {
        if self.steps_left == 0 {
            return Ok(true);
        }
        if self.last_look.elapsed() < TICK {
            return Ok(false);
        }
        self.last_look = Instant::now();
        let total = child.cpu_time()?;
        let (since, before) = *self.first_look.get_or_insert((self.last_look, total));
        let used = total.saturating_sub(before);
        if since.elapsed() > PATIENCE + used * LEAST_SHARE {
            return Err(io::Error::other("its process sleeps"));
        }
        Ok(used > self.allowed)
    }
}
