/// Makes `struct $name(u32)` a key of dense tables, printed as its prefix and its number.
///
/// `cranelift-entity` has a new major version every month, so its traits are hidden from the API.
#[doc(hidden)]
#[macro_export]
macro_rules! dense_id {
    ($name:ident, $prefix:literal) => {
        impl $name {
            /// Its number. Numbers count from 0 and stay small, so they can index a side table.
            #[inline]
            pub fn as_u32(self) -> u32 {
                self.0
            }
        }

        #[doc(hidden)]
        impl ::cranelift_entity::EntityRef for $name {
            #[inline]
            fn new(index: usize) -> Self {
                debug_assert!(index < u32::MAX as usize);
                $name(index as u32)
            }

            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }

        #[doc(hidden)]
        impl ::cranelift_entity::packed_option::ReservedValue for $name {
            #[inline]
            fn reserved_value() -> Self {
                $name(u32::MAX)
            }

            #[inline]
            fn is_reserved_value(&self) -> bool {
                self.0 == u32::MAX
            }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                write!(f, concat!($prefix, "{}"), self.0)
            }
        }

        impl ::std::fmt::Debug for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                ::std::fmt::Display::fmt(self, f)
            }
        }
    };
}
