//! The Rust and C interfaces, against their listings. Each line of a listing is one promise, worded
//! so that a compatible change only adds lines.

mod c;
mod macros;
mod rust;
mod sources;

use std::collections::BTreeSet;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::{env, fs};

use domimo_core::*;

use sources::Crate;

type Listing = BTreeSet<String>;

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn core_crate() -> Crate {
    Crate::read(&repository().join("domimo-core/src/lib.rs"))
}

fn assert_only_grows(file: &str, actual: &Listing) {
    let path = repository().join(file);
    let pinned: Listing = fs::read_to_string(&path).unwrap().lines().map(String::from).collect();
    let missing_from =
        |a: &Listing, b| String::from_iter(Listing::difference(b, a).flat_map(|line| [line, "\n"]));
    let (gone, new) = (missing_from(actual, &pinned), missing_from(&pinned, actual));
    assert!(
        gone.is_empty(),
        "Programs rely on these lines of {file}. Restore them, and add beside them:\n{gone}"
    );
    if env::var_os("UPDATE_SURFACE").is_some() {
        return fs::write(path, missing_from(&Listing::new(), actual)).unwrap();
    }
    assert!(
        new.is_empty(),
        "These are not in {file}. Hide them, or promise them for good with \
         `UPDATE_SURFACE=1 cargo test -p domimo-surface`:\n{new}"
    );
}

#[test]
fn the_rust_interface_only_grows() {
    assert_only_grows("tests/surface/rust.txt", &rust::listing(&core_crate()));
}

#[test]
fn the_c_interface_only_grows() {
    let header = fs::read_to_string(repository().join("include/domimo.h")).unwrap();
    assert_only_grows("tests/surface/c.txt", &c::listing(&header));
}

/// No declaration shows these traits, and a private field can take them away.
#[test]
fn every_rust_type_keeps_its_auto_traits() {
    fn must_stay<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    macro_rules! checked {
        ($($type:ident)+) => {{
            $(must_stay::<$type>();)+
            [$(stringify!($type)),+]
        }};
    }
    let checked = checked! {
        Actor Ballot Bot Card CardDraft CardId CardTally Cell Command Deck DeckNote DeckReport
        Detail ParseOptions Entrant Error Event EventKind Events FamilyScope Game Guard Hint Language Level Opinion
        LineTally Links Majority Messages Mode OpenCell Phase Placement PlacementId PlayerTally Restriction
        PacketTally RoundTally
        Rotation Rules Seat Setup Simulation Strength Tally Verdict View WordFlaw WordMemory
        Countdown Doubt Occupant Pace Room RoomStatus SeatStatus Updates
    };
    for name in core_crate().exported_types() {
        assert!(checked.contains(&&*name), "Add {name} to the list in this test.");
    }
}
