//! A struct for each key, with which the compiler checks a sentence's key and values.

#![allow(dead_code, non_camel_case_types, reason = "they are keys, some for the bindings alone")]

include!(concat!(env!("OUT_DIR"), "/sentences.rs"));
