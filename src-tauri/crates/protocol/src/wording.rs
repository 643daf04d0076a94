//! What each problem says: the cause, then the next step. Written for someone
//! who has never heard of MCP, and shared by the window and the command line.

use crate::Code;

#[rustfmt::skip]
pub(crate) fn wording(code: Code) -> (&'static str, &'static str) {
    use Code::*;
    match code {
        BadRequest => ("Reachy Panel did not understand that request.", "Reload the page and try again."),
        BadUrl => ("“{0}” is not a web address.", "Write it in full, such as http://127.0.0.1:8080/v1."),
        Busy => ("Reachy is still answering.", "Wait for the answer, or press Stop."),
        EmptyMessage => ("There is nothing to say.", "Type a message first."),
        MessageTooLong => ("That message is longer than {0} characters.", "Shorten it, or send it in parts."),
        CannotOpen => ("{0} could not be opened.", "Open it yourself, from your browser or file manager."),
        CannotServe => ("Port {0} could not be used.", "Choose another with --port, or close the program that holds it."),
        RobotUnsupported => ("This version cannot connect to the robot at {0}.", "Use --robot virtual."),

        NoDataFolder => ("This computer has no folder for application data.", "Set REACHY_PANEL_HOME to a folder of your choice."),
        FileUnreadable => ("{0} could not be read.", "Check that you have permission to open it."),
        FileUnwritable => ("{0} could not be saved, and is as it was.", "Check that the disk has room and the folder is not read-only."),
        FileNotText => ("{0} is not UTF-8 or Unicode text.", "Open it in an editor and save it as UTF-8."),
        FileTooLarge => ("{0} is larger than {1} MB.", "Make it smaller."),
        FileMalformed => ("{0} has a mistake in it, and was left alone.", "Correct it in an editor, or move it away to start afresh."),
        FileTooNew => ("{0} was written by a newer program, and was left alone.", "Update Reachy Panel."),
        EditConflict => ("{0} was changed somewhere else in the meantime.", "Look at that version and choose which to keep."),
        HistoryUnavailable => ("The conversation history in {0} cannot be used.", "Check that the disk has room. If the file is damaged, move it away to start a new history."),
        ConversationMissing => ("That conversation no longer exists.", "Start a new one."),

        ProfileMissing => ("There is no profile called “{0}”.", "Choose one from the list of profiles."),
        ProfileExists => ("A profile called “{0}” already exists.", "Choose another name."),
        ProfileNameInvalid => ("That name is empty or too long.", "Use a name of 1 to {0} characters."),
        ProfileBundled => ("“{0}” comes with Reachy Panel, so it keeps its name and place.", "Duplicate it to get a copy of your own."),

        HubUnreachable => ("Hugging Face could not be reached.", "Check your internet connection, then try again."),
        HubRateLimited => ("Hugging Face has had too many requests from this network (rate limit).", "Wait about {0} seconds, then try again."),
        HubFailed => ("Hugging Face gave an answer that could not be used.", "Try again in a few minutes."),
        SlugInvalid => ("“{0}” is not the name of a Space.", "Write it as owner/name, or paste the address of the Space's page."),
        SpaceMissing => ("The Space {0} was not found on Hugging Face.", "Check the spelling. If it is private, sign in first with a Hugging Face token that can read it."),
        SpacePrivate => ("The Space {0} is private.", "Ask its owner to make it public, or sign in with a Hugging Face token that can read it."),
        SpacePaused => ("The Space {0} is paused.", "Only its owner can restart it. Ask them, or choose another Space."),
        SpaceCrashed => ("The Space {0} is broken: it crashed or failed to start.", "Its owner needs to repair it. Try again later, or choose another Space."),
        SpaceNotGradio => ("The Space {0} is not made with Gradio.", "Choose a Gradio Space that offers tools."),
        SpaceWithoutMcp => ("The Space {0} works, but has no MCP server, so Reachy cannot use it.", "Choose another Space, or ask its owner to launch it with mcp_server=True."),
        SpaceWithoutTools => ("{0} answered, but offers no tools.", "Choose another, or tell its owner."),
        SpaceWontWake => ("The Space {0} is still waking up.", "Some take several minutes. Try again shortly."),
        SpaceNotIdentified => ("No single Space could be found for the tools that start with {0}.", "Search for it among the Spaces and add it there."),
        SourceNotInstalled => ("{0} is not installed.", "Check its name in the list of what is installed."),
        SourceUnreachable => ("{0} could not be reached.", "Check your internet connection, or try again in a moment."),
        SourceFailed => ("{0} did not give a proper answer.", "Try again. If it keeps happening, tell its owner."),
        SourceLost => ("The connection to {0} broke during the call, which may or may not have run.", "It was not sent again. Ask again if you want another try."),
        SourceBusy => ("{0} is getting too many requests (rate limit).", "Wait a minute, then try again."),
        NameClash => ("{1} and {2} both claim the name {0}.", "Keep only one of them: remove the other."),

        ToolUnknown => ("There is no tool called {0}.", "Only the tools on offer can be used."),
        ToolNotTicked => ("{0} is not ticked in the profile “{1}”, so it did not run.", "Tick it in the profile to allow it."),
        ToolDeclined => ("The person said no to {0}, so it did not run.", "Ask again if it is wanted after all."),
        ToolNeedsApproval => ("{0} asks before it runs, and there was no one to ask.", "Use the window or chat, or turn off “Ask first” for this tool."),
        ToolTimedOut => ("{0} did not finish within {1} seconds.", "It may still be working. Try again later."),
        ToolCancelled => ("{0} was stopped before it finished.", "Ask again to run it afresh."),
        ArgumentsInvalid => ("The arguments for {0} do not fit, so it did not run.", "The model can correct them and call it again."),
        ResultTooLarge => ("The result of {0} is larger than {1} MB.", "Ask for less."),
        RoundLimit => ("The model was still calling tools after {0} rounds, so the turn was ended.", "Ask in smaller steps, or try a stronger model."),

        ModelNotSetUp => ("No model is chosen yet, so Reachy cannot think.", "Choose one in Settings, or pass --endpoint and --model."),
        ModelUnreachable => ("The model at {0} could not be reached.", "If it runs on this computer, start it. Otherwise check your internet connection."),
        ModelKeyMissing => ("{0} needs a key.", "Paste one in Settings, or set {1}."),
        ModelKeyRejected => ("{0} did not accept the key.", "Copy the whole key from your account there and paste it in Settings."),
        ModelCreditSpent => ("Your account at {0} has run out of credit.", "Add credit there, or choose a model that runs on this computer."),
        ModelRateLimited => ("{0} is getting too many requests.", "Wait a minute, then ask again."),
        ModelUnknown => ("{0} has no model called “{1}”.", "Pick one from the list in Settings."),
        ModelWithoutTools => ("The model “{0}” cannot use tools.", "Choose a model that supports tool calling, or untick every tool."),
        ModelContextFull => ("The instructions, tools and message are too long for the model “{0}”.", "Shorten the instructions, untick some tools, or give the model a larger context."),
        ModelCutOff => ("The model's answer was cut off.", "Ask again. If it keeps happening, ask for something shorter."),
        ModelSilent => ("The model at {0} stopped answering.", "Ask again. If it keeps happening, restart it or choose another."),
        ModelNotChat => ("{0} does not answer like a chat model.", "Check the address in Settings. It usually ends in /v1."),
        ModelFailed => ("{0} could not answer.", "Ask again. If it keeps happening, choose another model."),
        TooManyTools => ("{0} tools are ticked, and this model takes at most {1}.", "Untick some in the profile."),
        KeyInvalid => ("That does not look like a key.", "Copy it again: a key is one line of letters, digits and signs."),
        KeyringFailed => ("The system keyring refused the change.", "Unlock the keyring, then try again."),
    }
}
