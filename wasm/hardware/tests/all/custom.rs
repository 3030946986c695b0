use airtoll_hardware::{Custom, End, Key, Origin, Prices, Processor, Radio};
use airtoll_suites::work::Op;

use crate::support::{ALL_PRICES, assert_near, cost, custom, lanes};

#[test]
fn a_missing_zero_negative_or_absurd_value_is_refused_by_name() {
    for value in [None, Some(0.0), Some(-1.0), Some(1e300), Some(1e-300), Some(f64::NAN)] {
        let processor = Processor::customise(&custom("arm9", &[("standbyMw", value)])).unwrap_err();
        assert_eq!(processor.field, "constants.standbyMw");
        assert!(processor.message.starts_with("Standby power per core "), "{}", processor.message);
        assert_eq!(Radio::customise(&custom("cc2420", &[("sendMa", value)])).unwrap_err().field, "constants.sendMa");
    }
}

#[test]
fn other_mistakes_name_their_field() {
    let field = |custom: Custom| Processor::customise(&custom).unwrap_err().field;
    assert_eq!(field(custom("z80", &[])), "base");
    assert_eq!(field(custom("arm9", &[("sendMa", Some(1.0))])), "constants.sendMa");
    assert_eq!(field(custom("arm9", &[("serialShare", Some(1.5))])), "constants.serialShare");
    assert_eq!(field(Custom { name: "x".repeat(61), ..custom("arm9", &[]) }), "name");
}

#[test]
fn a_changed_constant_is_yours_and_holds_under_both_prices() {
    let changes = [("aesEncrypt", Some(100.0)), ("frameCycles", Some(300.0)), ("clockMhz", Some(400.0))];
    let mine = Processor::customise(&custom("arm9", &changes)).unwrap();
    assert_eq!(mine.name, "ARM9 (edited)");
    assert_eq!(mine.constant(Key::DynamicPower, Prices::Papers).unwrap().origin, Origin::Published);
    for prices in ALL_PRICES {
        assert_eq!(mine.constant(Key::AesEncrypt, prices).unwrap().origin, Origin::Yours);
        let end = End { prices, ..End::new("Sender", &mine) };
        assert_near(cost(&lanes(&[&[(Op::CcmBlock, 1)]]), &end).seconds, (2.0 * 100.0 + 300.0) / 400e6, 1e-12);
    }
}
