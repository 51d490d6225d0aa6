//! Turns off the randomization of addresses.

#[cfg(target_os = "linux")]
use nix::sys::personality::{self, Persona};

/// While it lives, the programs that this thread starts get the same addresses each time. Some containers
/// forbid that, and then it does nothing.
pub(crate) struct FixedAddresses {
    #[cfg(target_os = "linux")]
    before: Option<Persona>,
}

impl FixedAddresses {
    pub fn for_children() -> FixedAddresses {
        FixedAddresses {
            #[cfg(target_os = "linux")]
            before: personality::get()
                .and_then(|own| personality::set(own | Persona::ADDR_NO_RANDOMIZE))
                .ok(),
        }
    }
}

#[cfg(target_os = "linux")]
impl Drop for FixedAddresses {
    fn drop(&mut self) {
        if let Some(before) = self.before {
            _ = personality::set(before);
        }
    }
}
