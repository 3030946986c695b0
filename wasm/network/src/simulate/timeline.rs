//! A few packets followed from creation to delivery or loss, chosen from a short run so that there is something to see.

use super::clock::{Ticks, seconds};
use super::limits;
use super::random::Random;
use super::replication::Replication;
use super::tally::LossCause;
use super::trace::{Node, PacketActivity as Activity, Span};
use crate::link::Link;
use crate::outcome::Unsolved;
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::BTreeSet;
use std::ops::Range;

const FOLLOWED_PACKETS: usize = 4;
/// The sample that they are chosen from.
const SAMPLE_SPANS: usize = 20_000;
const LONGEST_WARM_UP: u64 = 2_000;
const MOST_OTHER_FRAMES: usize = 300;

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Timeline {
    /// The nodes that handle the followed packets, from senders to receiver.
    pub lanes: Vec<TimelineLane>,
    /// In order of their start. Time zero is the first packet's creation.
    pub steps: Vec<TimelineStep>,
    /// Start and end of other packets' frames on the air meanwhile. Empty where there were too many to draw.
    pub other_frames: Vec<[f64; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TimelineLane {
    pub node: TimelineNode,
    /// Senders and relays are numbered from one.
    pub number: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum TimelineNode {
    Sender,
    AccessPoint,
    Relay,
    Receiver,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TimelineStep {
    /// Counted from zero, in order of creation.
    pub packet: usize,
    pub lane: usize,
    pub activity: Activity,
    pub start_seconds: f64,
    pub end_seconds: f64,
    /// The packet's age as the step ends.
    pub age_seconds: f64,
    /// Why it was dropped.
    pub cause: Option<LossCause>,
}

pub fn timeline(link: &Link, seed: u64) -> Result<Timeline, Unsolved> {
    limits::check(link)?;
    // Deep queues outlast the sample, and then only a network that starts empty shows a packet's whole life.
    let draw_sample = |warm: bool| {
        let spans = sample(link, seed, warm);
        draw(&spans, &choose(&spans))
    };
    let too_slow = || Unsolved("No packet is delivered or lost in the short run that a timeline is drawn from.".into());
    draw_sample(true).or_else(|| draw_sample(false)).ok_or_else(too_slow)
}

fn sample(link: &Link, seed: u64, warm: bool) -> Vec<Span> {
    let mut replication = Replication::new(link, &mut Random::new(seed), LONGEST_WARM_UP);
    while warm && replication.warm_up().is_none() {}
    replication.world.trace.on = true;
    while replication.world.trace.spans.len() < SAMPLE_SPANS && !replication.is_over() {
        replication.step();
    }
    replication.world.trace.spans
}

/// Two packets that collide, one that is dropped and one that is delivered, as near together as the sample has them.
/// Empty if no packet got as far as the air.
fn choose(spans: &[Span]) -> BTreeSet<u64> {
    let packets_with = |wanted: &[Activity]| -> BTreeSet<u64> {
        spans.iter().filter(|span| wanted.contains(&span.activity)).map(|span| span.packet).collect()
    };
    let whole = &packets_with(&[Activity::Created]) & &packets_with(&[Activity::Delivered, Activity::Dropped]);
    let with = |activity| spans.iter().filter(move |span| span.activity == activity);
    let first = |activity| with(activity).find(|span| whole.contains(&span.packet));
    let by_interest = [Activity::Collision, Activity::BitError, Activity::ChannelBusy, Activity::Sending];
    let Some(anchor) = by_interest.into_iter().find_map(first) else { return BTreeSet::new() };

    let mut chosen = BTreeSet::from([anchor.packet]);
    let rival = |span: &&Span| span.packet != anchor.packet && overlap(&span.time, &anchor.time);
    let rivals = spans.iter().filter(|span| span.activity.is_on_air()).filter(rival);
    chosen.extend(rivals.map(|span| span.packet).find(|packet| whole.contains(packet)));
    let mut neighbours: Vec<u64> = whole.iter().copied().collect();
    neighbours.sort_by_key(|packet| packet.abs_diff(anchor.packet));
    neighbours.truncate(8 * FOLLOWED_PACKETS);
    for ending in [Activity::Dropped, Activity::Delivered] {
        let met_it = packets_with(&[ending]);
        if chosen.is_disjoint(&met_it) {
            chosen.extend(neighbours.iter().find(|packet| met_it.contains(packet)));
        }
    }
    neighbours.retain(|packet| !chosen.contains(packet));
    neighbours.truncate(FOLLOWED_PACKETS - chosen.len());
    chosen.extend(neighbours);
    chosen
}

fn draw(spans: &[Span], chosen: &BTreeSet<u64>) -> Option<Timeline> {
    let (mut followed, others): (Vec<&Span>, Vec<&Span>) = spans.iter().partition(|span| chosen.contains(&span.packet));
    followed.sort_by_key(|span| span.time.start);
    let window = followed.first()?.time.start..followed.iter().map(|span| span.time.end).max()?;
    let since_start = |time: Ticks| seconds((time.clamp(window.start, window.end) - window.start) as f64);
    let nodes: BTreeSet<Node> = followed.iter().map(|span| span.node).collect();
    let step = |span: &&Span| {
        let created = followed.iter().find(|first| first.packet == span.packet).unwrap_or(span).time.start;
        TimelineStep {
            packet: chosen.range(..span.packet).count(),
            lane: nodes.range(..span.node).count(),
            activity: span.activity,
            start_seconds: since_start(span.time.start),
            end_seconds: since_start(span.time.end),
            age_seconds: seconds((span.time.end - created) as f64),
            cause: span.cause,
        }
    };
    let on_air = others.iter().filter(|span| span.activity.is_on_air() && overlap(&span.time, &window));
    let other_frames: Vec<_> = on_air.map(|span| [span.time.start, span.time.end].map(since_start)).collect();
    Some(Timeline {
        lanes: nodes.iter().copied().map(lane).collect(),
        steps: followed.iter().map(step).collect(),
        other_frames: if other_frames.len() <= MOST_OTHER_FRAMES { other_frames } else { Vec::new() },
    })
}

fn lane(node: Node) -> TimelineLane {
    let (node, number) = match node {
        Node::Sender(index) => (TimelineNode::Sender, Some(index as u32 + 1)),
        Node::AccessPoint => (TimelineNode::AccessPoint, None),
        Node::Relay(index) => (TimelineNode::Relay, Some(index + 1)),
        Node::Receiver => (TimelineNode::Receiver, None),
    };
    TimelineLane { node, number }
}

fn overlap(first: &Range<Ticks>, second: &Range<Ticks>) -> bool {
    first.start < second.end && second.start < first.end
}
