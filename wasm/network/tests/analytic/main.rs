mod against_ns3;
mod by_hand;
mod links;
mod properties;
