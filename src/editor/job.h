#pragma once

#include "editor/editor.h"

namespace hexmap {

/// Runs `work` on another thread, and then what it returns on this one. `work` must use only what it holds by value.
/// Work that is quick is finished before this returns; otherwise `tick` finishes it, and it can be cancelled.
void runJob(Editor& editor, std::string title, std::function<Continuation(const Progress&)> work);

/// Waits for the running job, if there is one, and applies its result.
void finishJob(Editor& editor);

/// The same, but cancels it first unless it is a save.
void stopJob(Editor& editor);

/// A job that makes one undo step, or shows why it was refused. `then` follows if it succeeds.
void runEdit(Editor& editor, const std::string& label, std::function<Result<Map>(Map, const Progress&)> edit,
             Continuation then = {});

/// Stages the edit of a control that is still being dragged or typed in. All that is staged under one label becomes
/// one undo step, when the control is left or has rested for a few seconds.
void stageEdit(Editor& editor, const std::string& label, Map map);
void commitStagedEdit(Editor& editor);

}  // namespace hexmap
