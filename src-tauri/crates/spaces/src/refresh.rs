//! A source's tools may change under us. The model goes on seeing the recorded
//! ones until the person has seen the difference and said yes.

use protocol::{Code, Result, Tool};

use crate::{Catalog, ChangedTool, ToolChanges};

impl Catalog {
    /// Lists the source's tools afresh and compares them with the record. Changes nothing on disk.
    pub async fn refresh(&self, name: &str) -> Result<ToolChanges> {
        let source = self.find(name)?;
        let connection = source.reconnect().await?;
        let fresh = source.site.list_tools(&connection).await?;
        let changes = compare(&source.listing().tools.tools(), &fresh.tools());
        self.offered.lock().insert(source.listing().name.clone(), (changes.ticket.clone(), fresh));
        Ok(changes)
    }

    /// Records exactly the tools that `refresh` showed with this ticket.
    pub fn accept(&self, name: &str, ticket: &str) -> Result<()> {
        let source = self.find(name)?;
        let offered = self.offered.lock().get(&source.listing().name).filter(|(own, _)| own == ticket).cloned();
        let (_, fresh) = offered.ok_or_else(|| Code::ChangedSinceShown.about(name))?;
        self.amend(name, |listing| listing.tools = fresh)
    }
}

fn compare(before: &[Tool], after: &[Tool]) -> ToolChanges {
    let ticket = uuid::Uuid::new_v4().to_string();
    let twin = |tool: &Tool, among: &[Tool]| among.iter().find(|other| other.id == tool.id).cloned();
    let only_in = |these: &[Tool], those| these.iter().filter(|tool| twin(tool, those).is_none()).cloned().collect();
    let changed =
        |old: &Tool| twin(old, after).filter(|new| new != old).map(|after| ChangedTool { before: old.clone(), after });
    ToolChanges {
        ticket,
        added: only_in(after, before),
        removed: only_in(before, after),
        changed: before.iter().filter_map(changed).collect(),
    }
}
