//! The reference compiler that irhound tests: optimizer and ARM back ends.
