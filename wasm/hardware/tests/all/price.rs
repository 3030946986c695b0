use airtoll_hardware::{Bound, End, Origin, Prices, Processor, Sourced, price};
use airtoll_suites::work::Op;
use airtoll_suites::{MacFormat, SuiteConfig, SuiteId, measure};

use crate::support::{ALL_PRICES, NO_WORK, assert_near, cost, end, lanes, measured};

#[test]
fn every_suite_costs_something_on_all_hardware_and_never_less_for_more_payload() {
    let ends = Processor::all().iter().flat_map(|processor| {
        let settings = ALL_PRICES.into_iter().flat_map(|prices| [1, 2, 3, 8].map(|cores| (prices, cores)));
        settings.map(|(prices, cores)| End { prices, cores, ..End::new("Sender", processor) })
    });
    let ends: Vec<End> = ends.collect();
    for &id in SuiteId::ALL {
        let frames: Vec<_> =
            (1..=130).chain([500, 1500]).map(|bytes| measure(&SuiteConfig::new(id), MacFormat::Wifi, bytes)).collect();
        for end in &ends {
            let place = || format!("{} on {} with {} cores", id.id(), end.processor.id, end.cores);
            let mut last = [0.0; 4];
            for frame in &frames {
                let (seal, open) = (cost(&frame.seal, end), cost(&frame.open, end));
                let now = [seal.seconds, seal.joules, open.seconds, open.joules];
                assert!(
                    now.iter().all(|&value| value.is_finite() && (value > 0.0) != (id.id() == "none")),
                    "{}",
                    place()
                );
                assert!(now.iter().zip(last).all(|(&now, last)| now >= last * (1.0 - 1e-12)), "{}", place());
                last = now;
            }
        }
    }
}

#[test]
fn every_cost_lies_within_its_band() {
    for (processor, suite) in Processor::all().iter().flat_map(|it| SuiteId::ALL.iter().map(move |id| (it, id))) {
        let (work, end) = (measured(suite.id(), 90).seal, End { cores: 2, ..End::new("Sender", processor) });
        let [low, nominal, high] =
            [Bound::Low, Bound::Nominal, Bound::High].map(|bound| price::<Sourced>("", &work, &end, bound).joules);
        assert!(low.value <= nominal.value && nominal.value <= high.value);
        assert_eq!(low.value < high.value, nominal.basis.is_estimate(), "{} on {}", suite.id(), processor.id);
    }
}

#[test]
fn lanes_share_cores_by_amdahls_law() {
    let blocks = |count| [(Op::AesEncrypt, count)];
    let work = lanes(&[&blocks(2), &blocks(2), &blocks(2)]);
    let on = |cores| cost(&work, &End { cores, ..end("atmega644") });
    // Two cores leave one of them with two of the three lanes.
    assert_near(on(2).seconds / on(1).seconds, 0.22 + 0.78 * 2.0 / 3.0, 1e-12);
    assert_near(on(3).seconds / on(1).seconds, 0.22 + 0.78 / 3.0, 1e-12);
    assert_eq!(on(8), on(3));
    assert!(on(2).joules > on(1).joules, "a waiting core draws power");
}

#[test]
fn a_set_time_replaces_the_work_even_where_there_is_none() {
    let fixed = End { crypto_seconds: Some(0.002), ..end("wlan-card") };
    for work in [&NO_WORK, &measured("ccmp", 90).seal] {
        let cost = cost(work, &fixed);
        assert_eq!((cost.seconds, cost.delay_seconds), (0.002, 0.0));
        assert_near(cost.joules, 0.140 * 0.002, 1e-12);
    }
}

#[test]
fn rc5_grows_with_its_rounds() {
    let at = |rounds| cost(&lanes(&[&[(Op::Rc5Block { word_bits: 16, rounds }, 1)]]), &end("atmega644")).seconds;
    assert_near(at(12), 2972.0 / 8e6, 1e-12);
    assert_near(at(25), 2.0 * at(12), 1e-12);
}

#[test]
fn a_papers_count_beside_ours_is_flagged_and_plain_c_is_not() {
    let basis = |suite, prices| {
        let end = End { prices, ..end("ds80c323") };
        price::<Sourced>("", &measured(suite, 90).seal, &end, Bound::Nominal).seconds.basis
    };
    let (aes, chacha) = ("wpan-enc-mic-128", "chacha20-poly1305");
    assert_eq!(basis(aes, Prices::Papers).weakest(), Some(Origin::Published));
    assert_eq!(basis(aes, Prices::Papers).sources().map(|source| source.id).collect::<Vec<_>>(), ["hamalainen"]);
    assert!((basis(aes, Prices::Papers) | basis(chacha, Prices::Papers)).mixes_prices());
    assert!(!(basis(aes, Prices::PlainC) | basis(chacha, Prices::PlainC)).mixes_prices());
}
