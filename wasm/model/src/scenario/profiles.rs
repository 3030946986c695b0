//! The processors, radio and battery that a scenario names.

use std::borrow::Cow;

use airtoll_hardware::{Battery, Custom, FieldError, Prices, Processor, Radio};

use super::parameters::ends::{BATTERY, BATTERY_MAH, EndParameters, PRICES};
use super::{Parameter, Scenario, Setting};

impl Scenario {
    pub fn processor(&self, end: &EndParameters) -> Cow<'static, Processor> {
        self.profile(&end.hardware, Processor::find, Processor::customise)
    }

    pub fn radio(&self, parameter: &Parameter) -> Cow<'static, Radio> {
        self.profile(parameter, Radio::find, Radio::customise)
    }

    pub fn battery(&self) -> Cow<'static, Battery> {
        let typed = || Cow::Owned(Battery::of_capacity(self.number(&BATTERY_MAH)));
        Battery::find(self.choice(&BATTERY)).map_or_else(typed, Cow::Borrowed)
    }

    pub fn prices(&self) -> Prices {
        match self.choice(&PRICES) {
            "papers" => Prices::Papers,
            "best" => Prices::Best,
            _ => Prices::PlainC,
        }
    }

    /// A custom profile has the id of its base.
    pub fn profile_id(&self, parameter: &Parameter) -> Cow<'static, str> {
        match self.setting(parameter) {
            Setting::Custom(custom) => custom.base.clone().into(),
            _ => self.choice(parameter).into(),
        }
    }

    fn profile<Kind: Clone>(
        &self,
        parameter: &Parameter,
        find: fn(&str) -> Option<&'static Kind>,
        customise: fn(&Custom) -> Result<Kind, FieldError>,
    ) -> Cow<'static, Kind> {
        let profile = match self.setting(parameter) {
            Setting::Custom(custom) => customise(&custom).ok().map(Cow::Owned),
            _ => find(self.choice(parameter)).map(Cow::Borrowed),
        };
        profile.expect("profiles are checked as they are accepted")
    }
}
