//! Every constant that a profile can hold. The names are part of the saved format.

/// Which form asks for a constant, and under what heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Timing,
    Power,
    Cycles,
    /// In logic, each primitive is a circuit of its own, and switches more or less than the AES core.
    Activity,
    /// Of a processor or of a radio, whichever holds the engine.
    Engine,
    Radio,
    WifiSleep,
    Battery,
    Memory,
    Code,
    Area,
}

macro_rules! keys {
    ($($group:ident { $($key:ident $name:literal $unit:literal $label:literal,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Key {
            $($($key,)*)*
        }

        impl Key {
            pub const ALL: &[Key] = &[$($(Key::$key,)*)*];

            pub fn name(self) -> &'static str {
                [$($($name,)*)*][self as usize]
            }

            /// The unit in which the constant is written down.
            pub fn unit(self) -> &'static str {
                [$($($unit,)*)*][self as usize]
            }

            pub fn label(self) -> &'static str {
                [$($($label,)*)*][self as usize]
            }

            pub fn group(self) -> Group {
                match self {
                    $($(Key::$key)|* => Group::$group,)*
                }
            }
        }
    };
}

keys! {
    Timing {
        Clock "clockMhz" "MHz" "Rated clock",
        SerialShare "serialShare" "" "Serial share",
        Delay "delayMs" "ms" "Added delay",
        FrameCycles "frameCycles" "cycles" "Fixed work per frame",
        TransferCycles "transferCyclesPerByte" "cycles" "Transfer of one byte",
        WakeTime "wakeUs" "µs" "Waking the processor",
        StackCycles "stackCycles" "cycles" "The stack's work per frame",
    }
    Power {
        StaticPower "staticMw" "mW" "Static power",
        DynamicPower "dynamicMw" "mW" "Dynamic power at the rated clock",
        TransferStaticPower "transferStaticMw" "mW" "Static power in transfer",
        TransferDynamicPower "transferDynamicMw" "mW" "Dynamic power in transfer",
        StandbyPower "standbyMw" "mW" "Standby power per core",
        GatedPower "gatedMw" "mW" "Gated power per core",
        WakeEnergy "wakeUj" "µJ" "Wake-up energy per core",
    }
    Cycles {
        AesEncrypt "aesEncrypt" "cycles" "AES block",
        AesDecrypt "aesDecrypt" "cycles" "Inverse AES block",
        AesKeySchedule "aesKeySchedule" "cycles" "AES key schedule",
        CcmBlock "ccmBlock" "cycles" "CCM block",
        Rc4KeySchedule "rc4KeySchedule" "cycles" "RC4 key schedule",
        Rc4Byte "rc4Byte" "cycles" "RC4 byte",
        Crc32Byte "crc32Byte" "cycles" "CRC-32 byte",
        MichaelWord "michaelWord" "cycles" "Michael word",
        TkipPhase1 "tkipPhase1" "cycles" "TKIP phase 1",
        TkipPhase2 "tkipPhase2" "cycles" "TKIP phase 2",
        Rc5Block16 "rc5Block16" "cycles" "RC5-16/12 block",
        Rc5Block32 "rc5Block32" "cycles" "RC5-32/12 block",
        Rc5Block64 "rc5Block64" "cycles" "RC5-64/12 block",
        Rc5Expansion16 "rc5Expansion16" "cycles" "RC5-16/12 key expansion",
        Rc5Expansion32 "rc5Expansion32" "cycles" "RC5-32/12 key expansion",
        Rc5Expansion64 "rc5Expansion64" "cycles" "RC5-64/12 key expansion",
        Rc5Message "rc5Message" "cycles" "RC5 message overhead",
        Sha256Block "sha256Block" "cycles" "SHA-256 block",
        GhashBlock "ghashBlock" "cycles" "GHASH block",
        ChaCha20Block "chacha20Block" "cycles" "ChaCha20 block",
        Poly1305Block "poly1305Block" "cycles" "Poly1305 block",
        AsconRound "asconRound" "cycles" "Ascon round",
        P256Multiply "p256Multiply" "cycles" "P-256 multiplication",
        Sha1Block "sha1Block" "cycles" "SHA-1 block",
        MlKemKeyGen "mlKemKeyGen" "cycles" "ML-KEM-768 key pair",
        MlKemEncapsulate "mlKemEncapsulate" "cycles" "ML-KEM-768 encapsulation",
        MlKemDecapsulate "mlKemDecapsulate" "cycles" "ML-KEM-768 decapsulation",
    }
    Activity {
        Rc4Activity "rc4Activity" "" "RC4 circuit against AES",
        Crc32Activity "crc32Activity" "" "CRC-32 circuit against AES",
        TkipActivity "tkipActivity" "" "TKIP circuit against AES",
        Rc5Activity "rc5Activity" "" "RC5 circuit against AES",
        Sha256Activity "sha256Activity" "" "SHA-256 circuit against AES",
        GhashActivity "ghashActivity" "" "GHASH circuit against AES",
        ChaCha20Activity "chacha20Activity" "" "ChaCha20 circuit against AES",
        Poly1305Activity "poly1305Activity" "" "Poly1305 circuit against AES",
        AsconActivity "asconActivity" "" "Ascon circuit against AES",
        P256Activity "p256Activity" "" "P-256 circuit against AES",
        MlKemActivity "mlKemActivity" "" "ML-KEM circuit against AES",
    }
    Memory {
        Ram "ramBytes" "bytes" "RAM",
        P256Stack "p256StackBytes" "bytes" "P-256's working memory",
        MlKemStack "mlKemStackBytes" "bytes" "ML-KEM's working memory",
    }
    Code {
        AesCode "aesCode" "bytes" "AES code",
        InverseAesCode "inverseAesCode" "bytes" "Inverse AES code",
        Rc4Code "rc4Code" "bytes" "RC4 code",
        Crc32Code "crc32Code" "bytes" "CRC-32 code",
        MichaelCode "michaelCode" "bytes" "Michael code",
        TkipCode "tkipCode" "bytes" "TKIP key mixing code",
        Rc5Code16 "rc5Code16" "bytes" "RC5-16 code",
        Rc5Code32 "rc5Code32" "bytes" "RC5-32 code",
        Rc5Code64 "rc5Code64" "bytes" "RC5-64 code",
        Sha256Code "sha256Code" "bytes" "SHA-256 code",
        GhashCode "ghashCode" "bytes" "GHASH code",
        ChaCha20Code "chacha20Code" "bytes" "ChaCha20 code",
        Poly1305Code "poly1305Code" "bytes" "Poly1305 code",
        AsconCode "asconCode" "bytes" "Ascon code",
    }
    Area {
        AesArea "aesArea" "cells" "AES circuit",
        Sha256Area "sha256Area" "cells" "SHA-256 circuit",
        ChaCha20Area "chacha20Area" "cells" "ChaCha20 circuit",
        Poly1305Area "poly1305Area" "cells" "Poly1305 circuit",
    }
    Engine {
        EngineSetupCycles "engineSetupCycles" "cycles" "Setting up the engine",
        EngineSetupBytes "engineSetupBytes" "bytes" "Bus bytes to set up the engine",
        EngineBlockTime "engineBlockUs" "µs" "Engine's time per block",
        EngineBlockCycles "engineBlockCycles" "cycles" "Processor's work per engine block",
        EngineBlockBytes "engineBlockBytes" "bytes" "Bus bytes per engine block",
        EngineCcmCycles "engineCcmCycles" "cycles" "CCM block on the engine",
        EnginePipelinedCycles "enginePipelinedCycles" "cycles" "Unchained block on the engine",
        EngineGhashCycles "engineGhashCycles" "cycles" "GHASH block on the engine",
        EnginePower "engineMw" "mW" "Engine's power",
    }
    Radio {
        Supply "supplyVolts" "V" "Supply voltage",
        SendCurrent "sendMa" "mA" "Sending current",
        ListenCurrent "listenMa" "mA" "Listening current",
        IdleCurrent "idleMa" "mA" "Idle listening current",
        SleepCurrent "sleepUa" "µA" "Sleep current",
        RadioWakeTime "radioWakeUs" "µs" "Waking the crystal and radio",
        RadioWakeCurrent "radioWakeMa" "mA" "Current while waking",
        BackoffCurrent "backoffMa" "mA" "Current through backoff",
    }
    WifiSleep {
        DozeCurrent "dozeMa" "mA" "Light sleep current",
        BeaconTime "beaconMs" "ms" "Listening for a beacon",
        BeaconPeriod "beaconPeriodMs" "ms" "Time between beacons heard",
        Linger "lingerMs" "ms" "Listening on after a packet",
        DozeWakeTime "dozeWakeMs" "ms" "Leaving light sleep",
        DozeWakeCurrent "dozeWakeMa" "mA" "Current while leaving light sleep",
        BootTime "bootMs" "ms" "Booting",
        BootCurrent "bootMa" "mA" "Current while booting",
        JoinTime "joinMs" "ms" "Joining a secured network",
        OpenJoinTime "openJoinMs" "ms" "Joining an open network",
        JoinCurrent "joinMa" "mA" "Current while joining",
    }
    Battery {
        Capacity "capacityMah" "mAh" "Battery capacity",
        BatteryVoltage "volts" "V" "Battery voltage",
        SelfDischarge "selfDischarge" "" "Share of its charge that the battery loses in a year",
        ShelfLife "shelfYears" "years" "Shelf life",
        SteadyCurrent "steadyMa" "mA" "Largest steady current",
        PulseCurrent "pulseMa" "mA" "Largest pulse",
    }
}

impl Key {
    pub fn find(name: &str) -> Option<Key> {
        Self::ALL.iter().copied().find(|key| key.name() == name)
    }

    /// The unit without its prefix, in which formulas work, and the size of the written unit in it.
    pub(crate) fn base_unit(self) -> (&'static str, f64) {
        const PREFIXES: [(char, f64); 3] = [('M', 1e6), ('m', 1e-3), ('µ', 1e-6)];
        let unit = self.unit();
        PREFIXES.iter().find_map(|&(prefix, size)| Some((unit.strip_prefix(prefix)?, size))).unwrap_or((unit, 1.0))
    }
}
