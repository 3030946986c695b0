//! Where the constants come from, in brief. `data/bibliography.json` has the full entries.

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Source {
    pub id: &'static str,
    /// Short enough for the foot of a figure.
    pub short: &'static str,
}

const fn source(id: &'static str, short: &'static str) -> Source {
    Source { id, short }
}

const SOURCES: &[Source] = &[
    source("alalak", "Alalak et al."),
    source("hamalainen", "Hämäläinen et al."),
    source("hayajneh", "Hayajneh et al."),
    source("soini", "Soini et al."),
    source("srinivasan", "Srinivasan and Mitchell"),
    source("cc2420", "CC2420 datasheet"),
    source("nrf905", "nRF905 specification"),
    source("nrf52840", "nRF52840 specification"),
    source("ns3-energy", "ns-3 Wi-Fi energy model"),
    source("micro-ecc", "micro-ecc"),
    source("paul-rc4", "Paul et al."),
    source("verilog-lfsr", "verilog-lfsr"),
    source("secworks", "Secworks cores"),
    source("ascon-hardware", "Ascon hardware"),
    source("cr2032", "Wikipedia, CR2032"),
    source("at86rf233", "AT86RF233 datasheet"),
    source("samd21", "SAM D21 documentation"),
    source("esp32", "ESP32 datasheets"),
    source("esp-idf", "ESP-IDF"),
    source("glenn20", "glenn20's ESP32 measurements"),
    source("tve", "tve's ESP32 measurements"),
    source("nordic-thread", "Nordic's Thread measurements"),
    source("babblesim", "Nordic's hardware models"),
    source("mijia", "mijia_ble"),
    source("riot", "RIOT's drivers"),
    source("riot-ping", "RIOT's ping measurement"),
    source("tinyos", "TinyOS's drivers"),
    source("cryptogams", "CRYPTOGAMS"),
    source("nist-lwc", "NIST's benchmarks"),
    source("zephyr-mbedtls", "Zephyr's Mbed TLS benchmark"),
    source("aes-cortex-m", "aes-armcortexm"),
    source("p256-cortex-m4", "P256-Cortex-M4"),
    source("pqm4", "pqm4"),
    source("pqc-m0", "pqc-cortex-m0-benchmark"),
    source("upqc-lab", "upqc-lab"),
    source("wolfssl", "wolfSSL's benchmarks"),
    source("platformio", "PlatformIO's boards"),
    source("arduino-crypto", "Arduino Crypto library"),
    source("rayovac", "Rayovac"),
    source("airtoll-kernels", "Airtoll's C kernels"),
    source("airtoll-estimate", "Airtoll's estimates"),
    source("yours", "your own figures"),
];

// A result keeps its sources as the bits of one word.
const _: () = assert!(SOURCES.len() <= crate::number::MOST_SOURCES);

impl Source {
    pub fn all() -> &'static [Source] {
        SOURCES
    }

    pub fn find(id: &str) -> Option<Source> {
        Self::position(id).map(|index| SOURCES[index])
    }

    pub(crate) fn position(id: &str) -> Option<usize> {
        SOURCES.iter().position(|source| source.id == id)
    }
}
