//! The data files, in the order in which menus offer them.

use std::sync::LazyLock;

use super::{Battery, Processor, Radio, file};

macro_rules! files {
    ($folder:literal: $($id:literal,)*) => {
        &[$(($id, include_str!(concat!(env!("OUT_DIR"), "/data/", $folder, "/", $id, ".json"))),)*]
    };
}

/// A profile that borrows cycle counts comes after its lender.
const PROCESSOR_FILES: &[(&str, &str)] = files!("processors":
    "ds80c323",
    "atmega644",
    "arm9",
    "fpga",
    "asic",
    "host-i7",
    "host-i5",
    "host-amd",
    "wlan-card",
    "fpga-cyclone2",
    "pentium-fitted",
    "nrf52840",
    "samr21",
    "esp32",
    "host-aesni",
);

const RADIO_FILES: &[(&str, &str)] = files!("radios":
    "cc2420",
    "nrf52840",
    "nrf905",
    "wifi-card",
    "at86rf233",
    "esp32",
);

const BATTERY_FILES: &[(&str, &str)] = files!("batteries":
    "cr2032",
    "two-aa",
);

pub static PROCESSORS: LazyLock<Vec<Processor>> = LazyLock::new(|| {
    let usual = file::plain("overheads", include_str!(concat!(env!("OUT_DIR"), "/data/overheads.json")));
    let mut processors = Vec::new();
    for (id, text) in PROCESSOR_FILES {
        processors.push(file::processor(id, text, &processors, &usual));
    }
    processors
});

pub static RADIOS: LazyLock<Vec<Radio>> =
    LazyLock::new(|| RADIO_FILES.iter().map(|(id, text)| file::radio(id, text)).collect());

pub static BATTERIES: LazyLock<Vec<Battery>> =
    LazyLock::new(|| BATTERY_FILES.iter().map(|(id, text)| Battery(file::plain(id, text))).collect());
