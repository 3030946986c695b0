/** The words of the glossary, exactly as they appear in running text. Their lines load when one is asked for. */
// biome-ignore format: a list of words reads best as a paragraph
export const JARGON = [
  "802.15.4", "ACK", "AES-CCM", "AES", "Amdahl's law", "ASIC", "baseline", "bottleneck", "CBC-MAC", "CCA", "CCM*",
  "CCMP", "CMAC", "coordinator", "CSMA/CA", "CTR", "DMAC", "EDHOC", "FCS", "forward secrecy", "FPGA", "GCMP", "ICV",
  "jitter", "keystream", "KILAVI", "MCU", "MIC", "MKP-AES", "ML-KEM", "nonce", "payload", "PMAC", "power gating",
  "SBKH", "standby", "tag", "TKIP", "WEP",
] as const;
