#include "platform/file_dialog.h"

#include <thread>

#include "platform/windows/win32.h"
// The following headers need <windows.h> first.
#include <shobjidl.h>
#include <wrl/client.h>

namespace hexmap {
namespace {

using Microsoft::WRL::ComPtr;

std::optional<Path> showDialog(const FileDialogRequest& question, HWND owner) {
  ComPtr<IFileDialog> dialog;
  if (FAILED(CoCreateInstance(question.saving ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr,
                              CLSCTX_INPROC_SERVER, IID_PPV_ARGS(dialog.GetAddressOf()))))
    return std::nullopt;
  FILEOPENDIALOGOPTIONS options = 0;
  dialog->GetOptions(&options);
  dialog->SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR |
                     (question.saving ? FOS_OVERWRITEPROMPT : FOS_FILEMUSTEXIST));
  dialog->SetTitle(wideOf(question.title).c_str());

  std::wstring patterns;
  for (const std::string& extension : question.extensions)
    patterns += (patterns.empty() ? L"*" : L";*") + wideOf(extension);
  const COMDLG_FILTERSPEC filter{patterns.c_str(), patterns.c_str()};
  dialog->SetFileTypes(1, &filter);
  dialog->SetDefaultExtension(wideOf(question.extensions.at(0).substr(1)).c_str());
  dialog->SetFileName(wideOf(question.name).c_str());
  if (ComPtr<IShellItem> folder; SUCCEEDED(SHCreateItemFromParsingName(wideOf(question.folder.string()).c_str(),
                                                                       nullptr, IID_PPV_ARGS(folder.GetAddressOf()))))
    dialog->SetFolder(folder.Get());

  const HRESULT shown = dialog->Show(owner);
  if (shown == HRESULT_FROM_WIN32(ERROR_CANCELLED)) return Path();
  ComPtr<IShellItem> chosen;
  wchar_t* name = nullptr;
  if (FAILED(shown) || FAILED(dialog->GetResult(chosen.GetAddressOf())) ||
      FAILED(chosen->GetDisplayName(SIGDN_FILESYSPATH, &name)))
    return std::nullopt;
  return takeShellPath(name);
}

}  // namespace

FileDialogOpener systemFileDialog() {
  // The file dialog runs on its own thread, so that the editor keeps drawing and autosaving its crash-recovery copy.
  return [](const FileDialogRequest& question, FileDialogCallback answer) {
    std::thread([question, answer = std::move(answer), owner = GetActiveWindow()] {
      CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
      answer(showDialog(question, owner));
      CoUninitialize();
    }).detach();
  };
}

}  // namespace hexmap
