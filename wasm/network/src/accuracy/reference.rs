//! Reads the rows of the ns-3 tables as links.

use crate::link::{Arrivals, CryptoStage, Link, Medium, Wifi, Wpan};

const WPAN_TABLE: &str = include_str!("../../reference/ns3-wpan.csv");
const CAPTURE_TABLE: &str = include_str!("../../reference/ns3-wpan-capture.csv");
const PERIODIC_TABLE: &str = include_str!("../../reference/ns3-wpan-periodic.csv");
const WIFI_TABLE: &str = include_str!("../../reference/ns3-wifi.csv");
const MILLISECOND: f64 = 1e-3;

/// One link, and what ns-3 measured on it.
#[derive(Clone, Debug, PartialEq)]
pub struct ReferencePoint {
    pub id: &'static str,
    pub link: Link,
    pub delivery: f64,
    /// Half-width of the 95% interval, as is `delay_interval_seconds`.
    pub delivery_interval: f64,
    pub delay_seconds: f64,
    pub delay_interval_seconds: f64,
    pub jitter_seconds: f64,
    pub delay_p95_seconds: f64,
    /// Data frames sent per packet created (802.15.4), or per packet admitted to a station's MAC (Wi-Fi).
    pub transmissions: f64,
}

/// 72 points of an unslotted 802.15.4 star at 2.4 GHz, without capture.
pub fn wpan_points() -> Vec<ReferencePoint> {
    star_points(WPAN_TABLE, Wpan::default())
}

/// 40 points of that star in ns-3 as it comes, which has capture.
pub fn capture_points() -> Vec<ReferencePoint> {
    star_points(CAPTURE_TABLE, Wpan { capture: true, ..Wpan::default() })
}

/// 24 points of it without capture, whose senders are periodic. Each is the mean over many sets of phases.
pub fn periodic_points() -> Vec<ReferencePoint> {
    let mut points = star_points(PERIODIC_TABLE, Wpan::default());
    points.iter_mut().for_each(|point| point.link.arrivals = Arrivals::Periodic { flows: 1 });
    points
}

fn star_points(table: &'static str, star: Wpan) -> Vec<ReferencePoint> {
    rows(table).map(|row| row.point(Medium::Wpan(star), "psdu_bytes", "coordinator")).collect()
}

/// 48 points of one 802.11a cell, uplink and relayed.
pub fn wifi_points() -> Vec<ReferencePoint> {
    let point = |row: Row| {
        let cell = Wifi { relay: row.text("topology") == "relay", rate_mbps: row.count("phy_rate_mbps") };
        row.point(Medium::Wifi(cell), "mpdu_bytes", "receiver")
    };
    rows(WIFI_TABLE).map(point).collect()
}

fn rows(table: &'static str) -> impl Iterator<Item = Row> {
    let mut lines = table.lines();
    let header = lines.next().unwrap_or_default();
    lines.map(move |cells| Row { header, cells })
}

struct Row {
    header: &'static str,
    cells: &'static str,
}

impl Row {
    fn point(&self, medium: Medium, bytes_column: &str, receiver: &str) -> ReferencePoint {
        let link = Link {
            nodes: self.count("nodes"),
            packets_per_second: self.number("rate_pps_per_node"),
            mac_queue: self.count("mac_queue"),
            sender: self.stage("sender"),
            receiver: self.stage(receiver),
            ..Link::plain(medium, self.count(bytes_column))
        };
        ReferencePoint {
            id: self.text("id"),
            link,
            delivery: self.number("delivery_ratio"),
            delivery_interval: self.number("delivery_ci95"),
            delay_seconds: self.number("mean_delay_ms") * MILLISECOND,
            delay_interval_seconds: self.number("delay_ci95_ms") * MILLISECOND,
            jitter_seconds: self.number("delay_std_ms") * MILLISECOND,
            delay_p95_seconds: self.number("delay_p95_ms") * MILLISECOND,
            transmissions: self.number("tx_attempts_per_packet"),
        }
    }

    fn stage(&self, end: &str) -> CryptoStage {
        CryptoStage {
            service_seconds: self.number(&format!("{end}_crypto_ms")) * MILLISECOND,
            queue: self.count(&format!("{end}_crypto_queue")),
            delay_seconds: 0.0,
        }
    }

    fn text(&self, column: &str) -> &'static str {
        let mut cells = self.header.split(',').zip(self.cells.split(','));
        cells.find(|(name, _)| *name == column).expect("the bundled tables have every column that is read").1
    }

    fn number(&self, column: &str) -> f64 {
        self.text(column).parse().expect("the bundled tables hold numbers")
    }

    fn count(&self, column: &str) -> u32 {
        self.number(column) as u32
    }
}
