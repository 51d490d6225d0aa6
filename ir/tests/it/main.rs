mod editing;
mod reading;
mod verifying;
