use std::cell::Cell;

use airtoll_hardware::timing::{SAMPLES, sample, summarise};
use airtoll_hardware::{Group, Key, Origin, Prices, Processor};

use crate::support::assert_near;

#[test]
fn a_sample_is_the_time_of_one_run() {
    let clock = Cell::new(0.0);
    let six_milliseconds_a_run = || clock.replace(clock.get() + 0.006);
    assert_near(sample(0, &six_milliseconds_a_run), 0.006, 1e-9);
}

#[test]
fn the_samples_make_a_profile_that_ignores_the_warm_up_and_an_outlier() {
    let turn = SAMPLES / 6;
    let mut samples = vec![256e-6; SAMPLES];
    assert_eq!(summarise("Here", &samples[1..]), None);
    samples[0] = 1.0;
    samples[2 * turn] = 512e-6;
    let timing = summarise("Here", &samples).unwrap();

    // The first probe is 256 key schedules. The second is one of them and 256 blocks.
    let timed = |name| timing.operations.iter().find(|operation| operation.name == name).unwrap();
    assert_near(timed("aesKeySchedule").median, 1e-6, 1e-9);
    assert_near(timed("aesKeySchedule").slowest, 2e-6, 1e-9);
    assert_near(timed("aesEncrypt").median, 255e-6 / 256.0, 1e-9);

    let here = Processor::customise(&timing.profile).unwrap();
    assert_eq!(here.constant(Key::AesEncrypt, Prices::Papers).unwrap().value, 996.0);
    let untimed =
        here.constants(Prices::Papers).filter(|it| it.key.group() == Group::Cycles && it.origin != Origin::Yours);
    assert_eq!(
        untimed.map(|constant| constant.key).collect::<Vec<_>>(),
        [Key::Rc5Message, Key::Sha1Block, Key::MlKemKeyGen, Key::MlKemEncapsulate, Key::MlKemDecapsulate]
    );
}
