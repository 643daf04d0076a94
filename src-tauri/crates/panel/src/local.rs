//! Local Python tools, joined with the profiles whose folders may hold them.

use std::sync::Arc;

use local_tools::{LocalFile, LocalSource, Script};
use protocol::{Code, Problem, Result, Tool, ToolSource};

use crate::Panel;
use crate::view::Topic;

impl Panel {
    /// Every `.py` file that could be a tool, whether or not it has been agreed to.
    pub fn local_files(&self) -> Result<Vec<LocalFile>> {
        let mut files = self.local.files(None)?;
        for (name, folder) in self.library.folders()? {
            files.extend(self.local.files(Some((&name, &folder)))?);
        }
        Ok(files)
    }

    /// The files that `profile` could use: the shared ones, and those in its own folder.
    pub(crate) fn local_files_for(&self, profile: Option<&str>) -> Result<Vec<LocalFile>> {
        let mut files = self.local.files(None)?;
        if let Some(name) = profile {
            files.extend(self.local.files(Some((name, &self.library.folder_path(name)?)))?);
        }
        Ok(files)
    }

    pub(crate) fn local_sources(&self, files: &[LocalFile]) -> Vec<Arc<LocalSource>> {
        files.iter().filter_map(|file| self.local.source(&file.file)).collect()
    }

    pub fn local_script(&self, file: &str) -> Result<Script> {
        self.local.script(file)
    }

    /// Loads the file as it was shown and returns its tools' IDs. Ticks nothing.
    pub async fn allow_local_file(&self, file: &str, fingerprint: &str) -> Result<Vec<String>> {
        let files = self.local_files()?;
        let profile = files.iter().find(|listed| listed.file == file).and_then(|listed| listed.profile.clone());
        // A shared file meets every profile's own files, and a profile's file meets only its own.
        let neighbours = if profile.is_some() { self.local_files_for(profile.as_deref())? } else { files };
        let local = self.local_sources(&neighbours).into_iter().map(|source| source as Arc<dyn ToolSource>);
        let rivals: Vec<_> =
            self.built_in.iter().cloned().chain(local).filter(|source| source.name() != file).collect();
        let check = |tools: &[Tool]| {
            for (index, tool) in tools.iter().enumerate() {
                let has_it = |among: &[Tool]| among.iter().any(|other| other.id.eq_ignore_ascii_case(&tool.id));
                let rival = rivals.iter().find(|source| has_it(source.tools())).map(|source| source.name());
                if let Some(rival) = rival.or(has_it(&tools[..index]).then_some(file)) {
                    return Err(Problem::new(Code::NameClash, vec![tool.id.clone(), rival.into(), file.into()]));
                }
            }
            Ok(())
        };
        let tools = self.local.allow(file, fingerprint, check).await?;
        self.changed(&[Topic::Sources, Topic::Profiles]);
        Ok(tools.into_iter().map(|tool| tool.id).collect())
    }

    pub fn create_local_tool(&self, name: &str) -> Result<Script> {
        let script = self.local.create(name)?;
        self.changed(&[Topic::Sources]);
        Ok(script)
    }

    /// Its folder and not the file, which the system might run.
    pub(crate) fn show_local_file(&self, file: &str) -> Result<()> {
        let path = self.home.join(self.local.script(file)?.file);
        crate::system::show(path.parent().unwrap_or(self.home.root()))
    }
}
