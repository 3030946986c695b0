mod evidence;
mod experiments;
mod ledger;
