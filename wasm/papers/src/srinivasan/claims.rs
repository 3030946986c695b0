use airtoll_model::metric::Metric;
use airtoll_model::scenario::parameters::keys::PACKETS_PER_KEY;
use airtoll_model::scenario::parameters::suite::INITIAL_OFFSET;
use airtoll_suites::work::Op;

use super::*;
use crate::ledger::Kind::{Arithmetic, Calibration, Conflict, Prediction};
use crate::ledger::{Entry, beside, compare, quote_numbers};

pub fn entries() -> Vec<Entry> {
    let pentium = station(&FITTED.into());
    [fit(&pentium), savings(&pentium), bytes_added(&pentium)].into_iter().flatten().collect()
}

fn fit(pentium: &Trial) -> Vec<Entry> {
    let sbkh = pentium.and(design("sbkh")).0;
    let [schedule, byte] = [Op::Rc4KeySchedule, Op::Rc4Byte].map(|op| pentium.operations(op, 1).seconds);
    vec![
        Calibration
            .row("setup", "The benchmark", "§IV, §V")
            .with(compare("Initial offset", "5,000", "B", [sbkh.number(&INITIAL_OFFSET)]))
            .with(compare("Packets per key", "1,000,000", "", [sbkh.number(&PACKETS_PER_KEY)]))
            .with(quote_numbers("Packet sizes", "16–2,048", "B"))
            .because("These are our defaults for SBKH."),
        Calibration
            .row("ksa", "RC4's key schedule, in bytes of keystream", "§V")
            .with(compare("Same time as", "250–300", "B", [schedule / byte]))
            .because("The fitted profile takes the middle of the range."),
        Calibration
            .row("crossover-wep", "Where WPA2 becomes dearer than WEP", "§V")
            .with(compare("Packet size", "70–90", "B", crossover(pentium, "wep")))
            .because("The profile's AES block is fitted to this."),
        Calibration
            .row("crossover-wpa", "Where WPA2 becomes dearer than WPA", "§V")
            .with(compare("Packet size", "250", "B", crossover(pentium, "tkip")))
            .because("The profile's key mixing and Michael are fitted to this, which fixes only their sum."),
        Conflict
            .row("wep-250", "The size below which WEP too is dearer than WPA2", "§V")
            .with(compare("Packet size", "250", "B", crossover(pentium, "wep")))
            .with(beside(
                "WPA2 over WEP at 256 bytes",
                "×",
                [seconds(pentium, "ccmp", 256) / seconds(pentium, "wep", 256)],
            ))
            .because("The same section has WPA2 dearer than WEP above 90 bytes; 250 can hold only for WPA."),
    ]
}

fn savings(pentium: &Trial) -> Vec<Entry> {
    let shortest = sized(&pentium.and(design("sbkh")), 16);
    let packets_per_setup = shortest.key_setup().seconds / shortest.sealing().seconds;
    let small = [16, 32, 48, 80, 192].map(|bytes| lead(pentium, bytes));
    let [least, _] = extremes(sizes(2048).map(|bytes| lead(pentium, bytes)));
    vec![
        Prediction
            .row("saving", "SBKH's saving over its nearest rival, under 200 bytes", "§V")
            .with(compare("16, 32, 48, 80 and 192 bytes", "75", "%", small).worded("About 75%"))
            .because("It was not fitted, and holds for the shortest packets; the saving shrinks as they grow."),
        Arithmetic
            .row("always-cheapest", "SBKH is the cheapest", "§V")
            .with(compare("Its least saving, up to 2,048 bytes", ">0", "%", [least]).worded("At every size"))
            .because(
                "It is WEP without the key schedule. Part of its lead over WPA and WPA2 is that it has no keyed tag.",
            ),
        Prediction
            .row("rekey", "The load of changing keys", "§IV")
            .with(compare(
                "16-byte packets, a million a key",
                "0–5",
                "%",
                [packets_per_setup / shortest.0.number(&PACKETS_PER_KEY)],
            ))
            .with(beside("Packets per key at which it is 5%", "", [packets_per_setup / 0.05]))
            .because("It stays within the paper's range unless keys change every few thousand packets."),
    ]
}

fn bytes_added(pentium: &Trial) -> Vec<Entry> {
    let bytes = |suite| pentium.and(design(suite)).value(Metric::SecurityBytes);
    let over_wep = |suite| bytes(suite) - bytes("wep");
    vec![
        Arithmetic
            .row("overhead", "Bytes added beyond WEP's", "§I, §V")
            .with(compare("WPA and SBKH", "12, 0", "B", ["tkip", "sbkh"].map(over_wep)))
            .because("Our sealed frames have these lengths."),
        Conflict
            .row("overhead-wpa2", "Bytes that WPA2 adds beyond WEP's", "§I, §V")
            .with(compare("In §I", "12", "B", [over_wep("ccmp")]))
            .with(compare("In §V", "8", "B", [over_wep("ccmp")]))
            .because("The paper gives both; our sealed frames agree with §V."),
    ]
}
