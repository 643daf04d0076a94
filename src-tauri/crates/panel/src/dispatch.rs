#![allow(clippy::unit_arg, reason = "each arm wraps what its method returns, even when that is nothing")]

use std::sync::Arc;

use inference::Pack;
use profiles::{Direction, tool_list};
use protocol::{Arguments, Body, Result};
use robot::Robot;
use spaces::Server;

use crate::api::{Request, Response};
use crate::system::{open_link, show};
use crate::{Ask, Panel};

impl Panel {
    pub async fn handle(self: &Arc<Self>, request: Request) -> Result<Response> {
        let answer = self.dispatch(request).await;
        answer.inspect_err(|problem| tracing::info!(problem = ?problem.code, "request refused"))
    }

    async fn dispatch(self: &Arc<Self>, request: Request) -> Result<Response> {
        use {Request as Q, Response as A};
        let download = |pack| self.download_models(pack).map(|_| self.pack_view(pack));
        Ok(match request {
            Q::Status => A::Status(self.status()),
            Q::OpenLink { url } => A::OpenLink(open_link(&url)?),

            Q::Settings => A::Settings(self.settings_view()?),
            Q::ChangeSetting { change } => A::ChangeSetting(self.change_setting(change)?),
            Q::ListModels { model } => A::ListModels(self.list_models(&model).await?),
            Q::TestModel { model } => A::TestModel(self.test_model(&model).await?),
            Q::ModelsNearby => A::ModelsNearby(self.models_nearby().await?),
            Q::ModelPitfall { model } => A::ModelPitfall(self.own_model_pitfall(&model).await?),
            Q::BuiltIn => A::BuiltIn(self.pack_view(Pack::BuiltIn)),
            Q::DownloadModels => A::DownloadModels(download(Pack::BuiltIn)?),
            Q::PauseDownload => A::PauseDownload(self.pause_download()),
            Q::RemoveModels => A::RemoveModels(self.remove_models(Pack::BuiltIn).await?),
            Q::OpenModelsFolder => A::OpenModelsFolder(show(self.model_folder().0)?),
            Q::KeyPlace { endpoint } => A::KeyPlace(self.key_place(&endpoint).await?),
            Q::SaveKey { endpoint, key } => A::SaveKey(self.set_key(&endpoint, Some(&key)).await?),
            Q::ForgetKey { endpoint } => A::ForgetKey(self.set_key(&endpoint, None).await?),

            Q::Profiles => A::Profiles(self.profiles()?),
            Q::Profile { name } => A::Profile(self.profile(&name)?),
            Q::Includes => A::Includes(self.library.include_names()),
            Q::CreateProfile { name, copy_of } => {
                A::CreateProfile(self.edit_profile(|all| all.create(&name, copy_of.as_deref()))?)
            }
            Q::RenameProfile { name, to } => A::RenameProfile(self.rename_profile(&name, &to)?),
            Q::DeleteProfile { name } => A::DeleteProfile(self.delete_profile(&name)?),
            Q::RestoreProfile { ticket } => A::RestoreProfile(self.edit_profile(|all| all.restore(&ticket))?),
            Q::ActivateProfile { name } => A::ActivateProfile(self.activate_profile(&name)?),
            Q::SaveProfileFile { name, file, base, text } => {
                A::SaveProfileFile(self.edit_profile(|all| all.save(&name, file, &base, &text).and(Ok(name)))?)
            }
            Q::TickTools { name, ids, ticked } => A::TickTools(self.tick_tools(&name, &ids, ticked)?),
            Q::ReplaceTool { name, id, with } => {
                let replace = |text: &str| tool_list::replace(text, &id, &with);
                A::ReplaceTool(self.edit_profile(|all| all.edit_tools(&name, replace).and(Ok(name)))?)
            }
            Q::SaveToolNote { name, id, note } => {
                A::SaveToolNote(self.edit_profile(|all| all.edit_note(&name, &id, |old| *old = note).and(Ok(name)))?)
            }
            Q::UndoEdit { name } => {
                A::UndoEdit(self.edit_profile(|all| all.step(&name, Direction::Undo).and(Ok(name)))?)
            }
            Q::RedoEdit { name } => {
                A::RedoEdit(self.edit_profile(|all| all.step(&name, Direction::Redo).and(Ok(name)))?)
            }
            Q::OpenProfileFolder { name } => A::OpenProfileFolder(show(self.library.folder(&name)?)?),

            Q::Installations => A::Installations(Self::installations()),
            Q::PreviewImport { path } => A::PreviewImport(self.preview_import(path.as_ref())?),
            Q::PreviewUpload { files } => A::PreviewUpload(self.preview_upload(&files)?),
            Q::ImportProfiles { ticket, profiles, add_spaces, add_memories } => {
                A::ImportProfiles(self.import_profiles(&ticket, &profiles, add_spaces, add_memories).await?)
            }
            Q::ExportProfile { name, format } => A::ExportProfile(self.export_profile(&name, format, None)?),
            Q::App => A::App(self.app_view().await?),
            Q::StartApp => A::StartApp(self.start_app().await?),
            Q::PreviewPull { id } => A::PreviewPull(self.preview_pull(&id).await?),
            Q::PlanPush { name } => A::PlanPush(self.plan_push(&name).await?),
            Q::Push { name, activate, overwrite } => {
                A::Push(self.push_profile(&name, activate, overwrite == Some(true)).await?)
            }
            Q::RestorePushed => A::RestorePushed(self.restore_pushed().await?),
            Q::ForgetPushed { id } => A::ForgetPushed(self.forget_pushed(&id)?),

            Q::FeaturedSpaces => A::FeaturedSpaces(self.catalog.hub().featured().await),
            Q::SearchSpaces { words, sort, cursor } => {
                A::SearchSpaces(self.search_spaces(&words, sort, cursor.as_deref()).await?)
            }
            Q::AddSpace { space, tick_in, options } => A::AddSpace(
                self.add_space(&space, options.unwrap_or_default(), tick_in, &self.announcing(&space)).await?,
            ),
            Q::AddServer { server, tick_in } => {
                let label = if server.name.is_empty() { server.target.clone() } else { server.name.clone() };
                A::AddServer(self.add_server(Server::from_form(server)?, tick_in, &self.announcing(&label)).await?)
            }
            Q::PreviewServers { text } => {
                A::PreviewServers(spaces::pasted_servers(&text)?.iter().map(Server::summary).collect())
            }
            Q::AddPastedServers { text, tick_in } => {
                A::AddPastedServers(self.add_pasted_servers(&text, tick_in).await?)
            }
            Q::AddMissingSpaces { profile, alias } => {
                A::AddMissingSpaces(self.add_missing_spaces(&profile, alias.as_deref()).await?)
            }
            Q::Sources => A::Sources(self.sources()),
            Q::CheckSource { name } => A::CheckSource(self.catalog.find(&name)?.check().await?),
            Q::CancelSignIn { url } => A::CancelSignIn(self.cancel_sign_in(&url)),
            Q::SignIn { name } => A::SignIn(self.sign_in(&name, &self.announcing(&name)).await?),
            Q::RefreshSource { name } => A::RefreshSource(self.refresh_source(&name).await?),
            Q::AcceptChanges { name, ticket } => A::AcceptChanges(self.accept_changes(&name, &ticket)?),
            Q::ShareHubToken { name, share } => A::ShareHubToken(self.share_hub_token(&name, share)?),
            Q::SourceLog { name } => A::SourceLog(self.source_log(&name)?),
            Q::RemoveSource { name } => A::RemoveSource(self.remove_source(&name).await?),

            Q::ExampleAgents => A::ExampleAgents(Self::example_agents()),
            Q::HubAgents => A::HubAgents(self.catalog.hub().agents().await?),
            Q::PreviewAgent { agent } => A::PreviewAgent(self.read_agent(Some(&agent)).await?.preview()?),
            Q::ImportAgent { agent, fingerprint, answers, use_model } => {
                A::ImportAgent(self.import_agent(&agent, &fingerprint, &answers, use_model).await?)
            }

            Q::Robot => A::Robot(self.robot().view().borrow().clone()),
            Q::FindRobots => A::FindRobots(robot::discover().await?),
            Q::UseRobot { address } => A::UseRobot(self.use_robot(&address).await?),
            Q::Repertoire => A::Repertoire(Robot::repertoire()),
            Q::CommandRobot { command } => A::CommandRobot(self.robot().command(command).await.map(drop)?),
            Q::SetMotors { motors } => A::SetMotors(self.robot().set_motors(motors).await?),
            Q::Volume => A::Volume(self.robot().volume().await),
            Q::SetVolume { percent } => A::SetVolume(self.robot().set_volume(percent).await?),
            Q::StopOtherApp => A::StopOtherApp(self.robot().stop_other_app().await?),
            Q::Punctuality => A::Punctuality(self.robot().punctuality()),
            Q::Senses => A::Senses(self.senses_link()),
            Q::WatchCamera { on } => A::WatchCamera(self.watch_camera(on)?),

            Q::Voice => A::Voice(self.voice_view()),
            Q::StartVoice { conversation } => A::StartVoice(self.start_voice(conversation).await?),
            Q::MoveVoice { conversation } => A::MoveVoice(self.switch_voice_to(conversation).await),
            Q::StopVoice => A::StopVoice(self.stop_voice().await),
            Q::Mute { muted } => A::Mute(self.mute(muted)),
            Q::HoldToTalk { held } => A::HoldToTalk(self.hold_to_talk(held)),
            Q::SoundDevices => A::SoundDevices(self.sound_devices().await?),
            Q::TestSpeaker => A::TestSpeaker(self.test_speaker().await?),
            Q::TestMicrophone => A::TestMicrophone(self.test_microphone().await?),
            Q::PreviewVoice { name } => A::PreviewVoice(self.preview_voice(&name).await?),
            Q::SpeechModels => A::SpeechModels(self.pack_view(Pack::Speech)),
            Q::DownloadSpeech => A::DownloadSpeech(download(Pack::Speech)?),
            Q::RemoveSpeech => A::RemoveSpeech(self.remove_models(Pack::Speech).await?),

            Q::Memories => A::Memories(self.memory.facts()?),
            Q::SaveMemory { id, text } => {
                A::SaveMemory(self.memory.save(id.as_deref(), &text).and(self.memory.facts())?)
            }
            Q::EraseMemories { ids } => A::EraseMemories(self.memory.erase(&ids).and(self.memory.facts())?),

            Q::CheckUp => A::CheckUp(self.check_up(&|_| ()).await),
            Q::Findings => A::Findings(self.findings()),
            Q::Diagnostics => A::Diagnostics(self.diagnostics()),
            Q::SaveDiagnostics { path } => A::SaveDiagnostics(self.save_diagnostics(path.as_ref())?),
            Q::Privacy => A::Privacy(self.privacy().await?),
            Q::Erase { what } => A::Erase(self.erase(what).await?),
            Q::BackUp { path } => A::BackUp(self.back_up(path.into()).await?),
            Q::PreviewRestore { path } => A::PreviewRestore(self.preview_restore(path.into()).await?),
            Q::Restore { path, agreed } => A::Restore(self.restore(path.into(), agreed).await?),

            Q::LocalFiles => A::LocalFiles(self.local_files()?),
            Q::LocalScript { file } => A::LocalScript(self.local_script(&file)?),
            Q::AllowLocalFile { file, fingerprint } => {
                A::AllowLocalFile(self.allow_local_file(&file, &fingerprint).await?)
            }
            Q::CreateLocalTool { name } => A::CreateLocalTool(self.create_local_tool(&name)?),
            Q::ShowLocalFile { file } => A::ShowLocalFile(self.show_local_file(&file)?),

            Q::Turns { filter } => A::Turns(self.turns(&filter)?),
            Q::Turn { conversation, turn } => A::Turn(self.turn(&conversation, turn)?),
            Q::ToolRecords => A::ToolRecords(self.store.tool_records()?),
            Q::Export { conversation, turn } => A::Export(self.export(&conversation, turn)?),
            Q::OpenExports => A::OpenExports(show(self.home.join("exports"))?),
            Q::Checks { profile } => A::Checks(self.checks(&profile)?),
            Q::SwapCheck { profile, old, new } => {
                self.edit_profile(|all| all.swap_check(&profile, old.as_ref(), new).and(Ok(profile.clone())))?;
                A::SwapCheck(self.checks(&profile)?)
            }
            Q::RunChecks { profile, repeats } => A::RunChecks(self.run_checks(&profile, repeats).await?),
            Q::PickCost { model } => A::PickCost(self.pick_cost(model)?),
            Q::PickTools { profile, model, say } => A::PickTools(self.pick_tools(&profile, model, &say).await?),
            Q::PlanExperiment { profile, check, runs } => {
                A::PlanExperiment(self.plan_experiment(&profile, &check, runs)?)
            }
            Q::RunExperiment { profile, check, runs } => {
                A::RunExperiment(self.run_experiment(&profile, &check, runs).await?)
            }
            Q::ApplyChange { profile, change, check, insist } => {
                A::ApplyChange(self.apply_change(&profile, change, check, insist).await?)
            }
            Q::CancelRehearsals => A::CancelRehearsals(self.cancel_rehearsals()),
            Q::PreviewSpace { space } => A::PreviewSpace(self.preview_space(&space, &self.announcing(&space)).await?),
            Q::TryTool { source, tool, arguments } => A::TryTool(self.try_tool(&source, tool, arguments).await?),
            Q::RehearseNewcomer { source, profile } => {
                A::RehearseNewcomer(self.rehearse_newcomer(&source, &profile).await?)
            }
            Q::Recipes => A::Recipes(self.recipes()?),
            Q::SaveRecipe { old, recipe } => A::SaveRecipe(self.save_recipe(old.as_deref(), recipe)?),

            Q::Conversations => A::Conversations(self.conversations()?),
            Q::Conversation { id } => A::Conversation(self.conversation(&id)?),
            Q::SaveConversation { id, saved } => A::SaveConversation(self.save_conversation(&id, saved)?),
            Q::DeleteConversation { id } => A::DeleteConversation(self.delete_conversation(&id)?),
            Q::Say { conversation, text } => {
                A::Say(self.start_turn(Ask { conversation, text: Some(text), ..Ask::attended() }).await?.conversation)
            }
            Q::Greet => A::Greet(self.start_turn(Ask::attended()).await?.conversation),
            Q::Decide { call, allow } => A::Decide(self.answer(call, allow.then(Arguments::new))),
            Q::AnswerQuestion { call, answer } => A::AnswerQuestion(self.answer(call, answer)),
            Q::Stop => A::Stop(self.stop()),
        })
    }
}
