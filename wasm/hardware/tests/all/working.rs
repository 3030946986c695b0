use airtoll_hardware::{Bound, Duty, End, Number, Origin, Processor, Traced, Working, price, trace};
use airtoll_suites::{Measured, SuiteId};

use crate::calculator::calculate;
use crate::support::{assert_near, custom, end, lossless, measured, spend};

fn battery_life<N: Number>(frame: &Measured, end: &End) -> N {
    let duty = lossless(price("Sealing", &frame.seal, end, Bound::Nominal), 100, 3e-3, 0.5);
    spend(&Duty { key_setup_joules: end.key_setup(&frame.key_setup, Bound::Nominal).joules, ..duty }, end)
        .battery_seconds
}

fn working(frame: &Measured, end: &End) -> Working {
    trace(|| Ok::<Traced, ()>(battery_life(frame, end))).unwrap()
}

#[test]
fn a_calculator_follows_every_step_to_the_same_result() {
    for (processor, suite) in Processor::all().iter().flat_map(|it| SuiteId::ALL.iter().map(move |id| (it, id))) {
        let end = End { cores: 3, clock_mhz: 12.5, power_gating: true, ..End::new("Sender", processor) };
        let frame = measured(suite.id(), 70);
        let Working { steps, .. } = working(&frame, &end);
        assert_eq!(steps.last().unwrap().value, battery_life::<f64>(&frame, &end));
        for step in steps.iter().filter(|step| !step.solved) {
            assert_near(calculate(&step.numbers), step.value, 1e-4);
            assert_near(calculate(&step.result), step.value, 1e-5);
            assert_eq!(steps.iter().filter(|other| other.name == step.name).count(), 1, "{}", step.name);
        }
    }
}

#[test]
fn editing_a_constant_moves_the_result_and_its_working_together() {
    let frame = measured("wpan-mic-32", 16);
    let mine = Processor::customise(&custom("ds80c323", &[("dynamicMw", Some(60.0))])).unwrap();
    let [before, after] = [end("ds80c323"), End::new("Sender", &mine)]
        .map(|end| trace(|| Ok::<Traced, ()>(price("Sealing", &frame.seal, &end, Bound::Nominal).joules)).unwrap());
    let power = |working: &Working| {
        let given = working.given.iter().find(|given| given.name.starts_with("Dynamic power")).unwrap();
        (given.shown.clone(), given.origin.unwrap(), given.source.unwrap().id)
    };
    assert_eq!(power(&before), ("30 mW".into(), Origin::Published, "hamalainen"));
    assert_eq!(power(&after), ("60 mW".into(), Origin::Yours, "yours"));

    let [before, after] = [before, after].map(|working| working.steps.last().unwrap().clone());
    assert_eq!(after.formula, "Sealing power × Sealing time");
    assert_eq!(after.numbers, before.numbers.replace("30 mW", "60 mW"));
    assert_near(after.value, 2.0 * before.value, 1e-12);
}

#[test]
fn the_working_lists_only_what_the_result_rests_on() {
    let (frame, asic) = (measured("wpan-mic-32", 16), end("asic"));
    let time = trace(|| Ok::<Traced, ()>(price("Sealing", &frame.seal, &asic, Bound::Nominal).seconds)).unwrap();
    assert_eq!(time.given.iter().map(|given| &given.name).collect::<Vec<_>>(), ["AES block", "Sender clock"]);
    let power = working(&frame, &asic).given.into_iter().find(|given| given.name.starts_with("Dynamic")).unwrap();
    assert_eq!(power.range.unwrap(), "14 mW to 56 mW");
}
