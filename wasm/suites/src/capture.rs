//! A few sealed frames as a pcap file, and how to have Wireshark judge them.

use crate::format::{Direction, Heading, PAN_ID, SENSOR_ADDRESS, beacon, eapol_frame, extended_address};
use crate::session::Keying;
use crate::work::Work;
use crate::{Edition, Endpoint, InputError, MacFormat, SuiteConfig, SuiteId, SuiteOption};

pub const FRAMES: usize = 4;

pub struct Capture {
    pub pcap: Vec<u8>,
    /// Each frame's length.
    pub frame_bytes: usize,
    /// What follows `tshark -r FILE`: the key, and the fields that show the verdict.
    pub tshark_arguments: Vec<String>,
    /// Whether Wireshark knows this suite on this format. If not, it shows only the bytes.
    pub decrypts: bool,
    /// What a good frame looks like in tshark's output.
    pub reading: &'static str,
}

/// The WPA2 handshake that gave the key.
pub struct Handshake<'a> {
    pub ssid: &'a str,
    pub passphrase: &'a str,
    pub messages: Vec<(Direction, Vec<u8>)>,
}

impl Handshake<'_> {
    fn frames(&self) -> Vec<Vec<u8>> {
        // Each side numbers its two so that the sealed frames, which start at 1, come next.
        let eapol =
            |((way, message), sequence): (&(_, Vec<u8>), _)| eapol_frame(Heading::unsecured(*way, sequence), message);
        let frames = [beacon(self.ssid)].into_iter().chain(self.messages.iter().zip([1, 4095, 2, 0]).map(eapol));
        frames.map(|frame| [&frame[..], &MacFormat::Wifi.fcs(&frame)].concat()).collect()
    }

    /// Wireshark reads `%xx` in it, which keeps its own punctuation out of the way.
    fn secret(&self) -> String {
        let escape = |one| if ":%\",\\".contains(one) { format!("%{:02x}", one as u8) } else { String::from(one) };
        format!("{}:{}", self.passphrase.chars().map(escape).collect::<String>(), self.ssid)
    }
}

/// The same payload, sealed [`FRAMES`] times in a row.
pub fn capture(
    config: &SuiteConfig,
    format: MacFormat,
    keying: &Keying,
    payload: &[u8],
    handshake: Option<&Handshake>,
) -> Result<Capture, InputError> {
    let (mut sender, _) = Endpoint::new(config, format, keying)?;
    let mut seal = || sender.seal(payload, &mut Work::default()).expect("the key is new").bytes;
    let frames: Vec<Vec<u8>> = (0..FRAMES).map(|_| seal()).collect();
    let judge = match format {
        MacFormat::Wpan => Judge::wpan(config, &keying.key),
        MacFormat::Wifi => Judge::wifi(config, &keying.key, handshake),
        MacFormat::Kilavi => Judge { reading: ONLY_BYTES, ..Judge::blind(Vec::new(), Vec::new()) },
    };
    Ok(Capture {
        pcap: pcap(format, &[handshake.map(Handshake::frames).unwrap_or_default(), frames.clone()].concat()),
        frame_bytes: frames[0].len(),
        tshark_arguments: judge.arguments(),
        decrypts: judge.decrypts,
        reading: judge.reading,
    })
}

/// The classic format, little-endian, with the frames one second apart.
fn pcap(format: MacFormat, frames: &[Vec<u8>]) -> Vec<u8> {
    const MAGIC: u32 = 0xa1b2_c3d4;
    const VERSION_2_4: u32 = 0x0004_0002;
    const LONGEST_FRAME: u32 = 65_535;
    let link_type = match format {
        MacFormat::Wpan => 195,
        // Plain 802.11. Radiotap could announce the FCS, but would make the capture longer than the frame.
        MacFormat::Wifi => 105,
        // The first of those kept for private use.
        MacFormat::Kilavi => 147,
    };
    let mut file = [MAGIC, VERSION_2_4, 0, 0, LONGEST_FRAME, link_type].map(u32::to_le_bytes).concat();
    for (second, frame) in (0..).zip(frames) {
        let length = frame.len() as u32;
        file.extend([second, 0, length, length].map(u32::to_le_bytes).concat());
        file.extend(frame);
    }
    file
}

struct Judge {
    preferences: Vec<String>,
    fields: Vec<&'static str>,
    decrypts: bool,
    reading: &'static str,
}

const IN_THE_CLEAR: &str = "Nothing is secured: tshark checks each frame’s FCS and shows its payload.";
const ONLY_BYTES: &str = "Wireshark does not know this network, so it shows the frames but cannot verify them.";
const UNKNOWN_SUITE: &str = "Wireshark does not know this suite on this network, so it cannot verify the frames. \
    It takes the bytes after the MAC header for a standard security header, so data.data may lack part of the \
    payload: tshark -x shows every byte.";

impl Judge {
    fn blind(preferences: Vec<String>, fields: Vec<&'static str>) -> Self {
        Self { preferences, fields, decrypts: false, reading: UNKNOWN_SUITE }
    }

    fn wpan(config: &SuiteConfig, key: &[u8]) -> Self {
        let blind = Self::blind(Vec::new(), vec!["wpan.fcs_ok"]);
        if config.id == SuiteId::None {
            return Self { reading: IN_THE_CLEAR, ..blind };
        }
        let is_2003 = config.reads(SuiteOption::Edition) && config.edition == Edition::Of2003;
        if config.id == SuiteId::MkpDmac || !config.is_standard_on(MacFormat::Wpan) {
            return blind;
        }
        let sensor = hex::encode(extended_address(SENSOR_ADDRESS));
        let mut preferences = vec![
            format!("uat:ieee802154_keys:\"{}\",\"0\",\"No hash\"", hex::encode(key)),
            format!("uat:802154_addresses:\"{SENSOR_ADDRESS:#06x}\",\"{PAN_ID:#06x}\",{sensor}"),
        ];
        if is_2003 {
            // A 2003 frame does not name its suite, and Wireshark offers only the three with CCM.
            let bits = match config.id {
                SuiteId::WpanEncMic32 => 32,
                SuiteId::WpanEncMic64 => 64,
                SuiteId::WpanEncMic128 => 128,
                _ => return blind,
            };
            preferences.push(format!("wpan.802154_sec_suite:AES-128 Encryption, {bits}-bit Integrity Protection"));
            preferences.push("wpan.802154_extend_auth:FALSE".into());
        }
        let reading = if config.id == SuiteId::WpanEnc {
            "This level has no MIC to verify: compare data.data with the payload."
        } else {
            "A frame is verified when wpan.key_number is 0; data.data is then its payload."
        };
        Self { preferences, fields: vec!["wpan.fcs_ok", "wpan.key_number"], decrypts: true, reading }
    }

    fn wifi(config: &SuiteConfig, key: &[u8], handshake: Option<&Handshake>) -> Self {
        let mut preferences = vec!["wlan.check_fcs:TRUE".to_string(), "wlan.check_checksum:TRUE".into()];
        let fields = vec!["wlan.fcs.status", "llc.type"];
        let (kind, key) = match config.id {
            SuiteId::None => return Self { reading: IN_THE_CLEAR, ..Self::blind(preferences, fields) },
            _ if config.is_reframed() => return Self::blind(preferences, fields),
            SuiteId::Wep => ("wep", key),
            SuiteId::CcmpSplit if config.chains == 1 => ("tk", key),
            // Wireshark wants TKIP's temporal key alone, and does not check Michael.
            SuiteId::Tkip | SuiteId::Ccmp | SuiteId::Gcmp => ("tk", &key[..16]),
            _ => return Self::blind(preferences, fields),
        };
        let (kind, secret) = handshake.map_or((kind, hex::encode(key)), |handshake| ("wpa-pwd", handshake.secret()));
        preferences.push(format!("uat:80211_keys:\"{kind}\",\"{secret}\""));
        let reading = if handshake.is_some() {
            "A beacon and the handshake come first. A frame after them is verified when llc.type is 0x88b5."
        } else {
            "A frame is verified when llc.type is 0x88b5; data.data is then its payload."
        };
        Self { preferences, fields, decrypts: true, reading }
    }

    fn arguments(&self) -> Vec<String> {
        // These would take an 802.15.4 payload for their own.
        const GUESSERS: [&str; 4] = ["6lowpan", "zbee_nwk", "zbee_nwk_gp", "lwm"];
        let guessers = GUESSERS.into_iter().filter(|_| self.fields.contains(&"wpan.fcs_ok"));
        let fields = ["frame.number", "frame.len"].into_iter().chain(self.fields.iter().copied()).chain(["data.data"]);
        let preferences = self.preferences.iter().map(|preference| ["-o", preference]);
        let pairs = preferences
            .chain(guessers.map(|protocol| ["--disable-protocol", protocol]))
            .chain([["-T", "fields"]])
            .chain(fields.map(|field| ["-e", field]));
        pairs.flatten().map(String::from).collect()
    }
}
