use airtoll_hardware::{Bound, Key, Prices};

use super::*;
use crate::ledger::Kind::{Arithmetic, Calibration, Conflict, Prediction, Reported};
use crate::ledger::{Entry, compare, quote_numbers};

const ENDS: &str = "4 and 32 bytes";
const MINUTE: f64 = 60.0;

pub fn entries() -> Vec<Entry> {
    [measurements(), overheads(), clock(), cipher(), quoted()].into_iter().flatten().collect()
}

/// A quantity of the shortest and the longest message at 8 MHz, from its plain and its secured form.
fn at_ends(quantity: impl Fn(Message, Message) -> f64) -> [f64; 2] {
    SHORTEST_AND_LONGEST.map(|bytes| Message::pair(bytes, 8)).map(|[plain, secured]| quantity(plain, secured))
}

/// The secured message at 1 MHz and at 8 MHz.
fn at_both_clocks(bytes: u32) -> [Message; 2] {
    [1, 8].map(|clock_mhz| Message::pair(bytes, clock_mhz)[1])
}

fn measurements() -> Vec<Entry> {
    let supply = sensor()
        .setup()
        .sender
        .radio
        .constant(Key::Supply, Prices::Papers)
        .map(|volts| volts.in_base_unit(Bound::Nominal));
    let volts = supply.expect("every radio has a supply");
    let amps = |part: fn(Parts) -> f64| at_both_clocks(4).map(|sent| part(sent.joules) / part(sent.seconds) / volts);
    let rarely = sensor().with(&PACKETS_PER_SECOND, 1e-4).report().energy;
    let asleep = rarely.average_watts * (rarely.parts.sleep + rarely.parts.standby) / rarely.total_joules_per_packet;
    vec![
        Calibration
            .row("currents", "The sensor's currents", "Table 3, §6.4")
            .with(compare("Crypto at 1 and 8 MHz", "0.9, 4.15", "mA", amps(|parts| parts.crypto)))
            .with(compare("SPI at 1 and 8 MHz", "1.1, 4.3", "mA", amps(|parts| parts.transfer)))
            .with(compare("Radio", "9", "mA", [amps(|parts| parts.radio)[1]]))
            .with(compare("Asleep", "10", "µA", [asleep / volts]))
            .with(compare("Supply", "2.989", "V", [volts]))
            .because("They set the powers of our ATmega644 and nRF905."),
        Calibration
            .row("time-plain", "A message's time without security", "§6.3")
            .with(compare(ENDS, "2.0, 6.7", "ms", at_ends(|plain, _| plain.seconds.total())))
            .because("With the radio's datasheet, these fix the cost of SPI and the radio's own bytes."),
        Calibration
            .row("time-secure", "A message's time with security", "§6.3")
            .with(compare(ENDS, "3.5, 13.4", "ms", at_ends(|_, secured| secured.seconds.total())))
            .because("These fix the cycles of an RC5 block and of a message."),
    ]
}

fn overheads() -> Vec<Entry> {
    let added = |of: fn(Message) -> Parts| at_ends(|plain, secured| increase(of(secured).total(), of(plain).total()));
    let added_seconds = at_ends(|plain, secured| secured.seconds.total() - plain.seconds.total());
    let every = |seconds| SHORTEST_AND_LONGEST.map(|bytes| energy_overhead(bytes, seconds));
    vec![
        Arithmetic
            .row("time-overhead", "Time that security adds", "§6.3")
            .with(compare(ENDS, "74, 100", "%", added(|sent| sent.seconds)))
            .because("It follows from the four times."),
        Prediction
            .row("energy-plain", "A message's energy without security", "§6.3")
            .with(compare(ENDS, "53, 177", "µJ", at_ends(|plain, _| plain.joules.total())))
            .because("No energy was fitted. The paper computed its own too, so we recover its breakdown and not a meter's reading."),
        Prediction
            .row("energy-overhead", "Energy that security adds to a message", "§6.3")
            .with(compare(ENDS, "52", "%", added(|sent| sent.joules)).worded("About 52%"))
            .because("The same at both ends, as the paper finds; a message that ends within a block pays more."),
        Prediction
            .row("energy-per-second", "Energy added at one message a second", "§6.4")
            .with(compare(ENDS, "33, 45", "%", every(1.0)))
            .because("Sleep between messages dilutes the cost."),
        Prediction
            .row("energy-per-minute", "Energy added at one message a minute", "§6.4")
            .with(compare(ENDS, "1.5, 4.7", "%", every(MINUTE)))
            .because("Sleep now takes nearly all of the energy."),
        Arithmetic
            .row("cycle-time", "Time added to a reporting cycle", "§6.4")
            .with(compare("Of a second", "0.15, 0.67", "%", added_seconds))
            .with(compare("Of a minute", "0.003, 0.011", "%", added_seconds.map(|seconds| seconds / MINUTE)))
            .because("It is the added time over the interval, for 4 and 32 bytes."),
    ]
}

fn clock() -> Vec<Entry> {
    let saved = |of: fn(Message) -> f64| {
        SHORTEST_AND_LONGEST.map(at_both_clocks).map(|[slow, fast]| saving(of(fast), of(slow)))
    };
    let [slow_watts, fast_watts] = at_both_clocks(4).map(|sent| sent.joules.crypto / sent.seconds.crypto);
    vec![
        Prediction
            .row("clock-time", "A message's time saved at 8 MHz over 1 MHz", "§6.2")
            .with(compare(ENDS, "63, 77", "%", saved(|sent| sent.seconds.total())))
            .because(
                "No time at 1 MHz was fitted. We read the paper's “computation time” here as the whole message's.",
            ),
        Prediction
            .row("clock-energy", "A message's energy saved at 8 MHz", "§6.2")
            .with(compare(ENDS, "8.7, 18", "%", saved(|sent| sent.joules.total())))
            .because("The short message's figure leans on the cost of SPI, which four rounded times fix only loosely."),
        Arithmetic
            .row("clock-crypto", "Crypto's own saving at 8 MHz", "§6.1")
            .with(compare("Time", "87.5", "%", [saved(|sent| sent.seconds.crypto)[0]]))
            .with(compare("Energy", "42", "%", [saved(|sent| sent.joules.crypto)[0]]))
            .because("It follows from the clocks and the currents."),
        Conflict
            .row("clock-power", "Power at 8 MHz over power at 1 MHz", "§6.1")
            .with(compare("During crypto", "4", "×", [fast_watts / slow_watts]).worded("About 4×"))
            .because(
                "A loose rounding of Table 3: four times the power would save 50% of the energy, not the paper's 42%.",
            ),
    ]
}

fn cipher() -> Vec<Entry> {
    let sealing = |bytes: u32| {
        best_word_saving(|bits| {
            sensor_in_plain_c().with(&PAYLOAD_BYTES, bytes).with(&WORD_BITS, bits).sealing().seconds
        })
    };
    let (rc5_bytes, mac_bytes) = (716.0, 366.0);
    vec![
        Reported
            .row("rounds", "Time that one more round adds", "§6.1")
            .with(compare("Crypto time", "5", "%", [cost_of_a_round()]).worded("About 5%"))
            .because(
                "The paper gives no baseline. Ours is from 12 rounds, with a block's time in step with its round keys.",
            ),
        Reported
            .row("word-size", "Time that the best word size saves", "§6.1")
            .with(compare("A message of 4 and of 32 bytes", "10–25", "%", SHORTEST_AND_LONGEST.map(sealing)))
            .with(compare("Key expansion", "68", "%", [best_word_saving(|bits| key_expansion_seconds(bits, 12))]))
            .because(
                "Ours come from our own C kernels, best against worst; on an 8-bit processor this depends on the code.",
            ),
        Reported
            .row("code-parts", "Code size, by part", "§3.2")
            .with(quote_numbers("RC5 and MAC", "716, 366", "B"))
            .because("We have no model of code size."),
        Arithmetic
            .row("code-size", "Code size", "§3.2")
            .with(compare("Both parts", "1,082", "B", [rc5_bytes + mac_bytes]))
            .because("It is the sum of the parts."),
    ]
}

fn quoted() -> Vec<Entry> {
    let radio_share = at_ends(|plain, secured| {
        (secured.joules.radio - plain.joules.radio) / (secured.joules.total() - plain.joules.total())
    });
    let [plain, secured] = Message::pair(4, 8);
    let tag_bits = 8.0 * sensor().value(Metric::SecurityBytes);
    let joules_per_bit = (secured.joules.radio - plain.joules.radio) / tag_bits;
    let joules_per_cycle = secured.joules.crypto / (secured.seconds.crypto * 8e6);
    vec![
        Reported
            .row("quoted-costs", "Radio against computation, quoted from other work", "§1")
            .with(compare("The radio's share of security energy", ">90", "%", radio_share))
            .with(
                compare("One bit sent costs as much as", "800–1,000", "cycles", [joules_per_bit / joules_per_cycle])
                    .worded("800–1,000 instructions"),
            )
            .because("They describe other hardware. On this sensor, at 4 and 32 bytes, computation weighs far more."),
    ]
}
