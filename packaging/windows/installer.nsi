; Installs for one user, so it needs no administrator. The build defines NAME, VERSION and ICON.
Target amd64-unicode
Name hexmap
OutFile "${NAME}-setup.exe"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\hexmap"
!define TYPE "Software\Classes\hexmap.map"
!define EXTENSION "Software\Classes\.hexmap"
InstallDir "$LOCALAPPDATA\Programs\hexmap"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\hexmap.exe"
!include MUI2.nsh
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  SetOutPath "$INSTDIR"
  File /r "${NAME}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; The shortcut starts there, and so does the first file dialog.
  StrCpy $OUTDIR "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\hexmap.lnk" "$INSTDIR\hexmap.exe"

  WriteRegStr HKCU "${EXTENSION}" "" "hexmap.map"
  WriteRegStr HKCU "${TYPE}" "" "Hex map"
  WriteRegStr HKCU "${TYPE}\DefaultIcon" "" "$INSTDIR\hexmap.exe,0"
  WriteRegStr HKCU "${TYPE}\shell\open\command" "" '"$INSTDIR\hexmap.exe" "%1"'

  WriteRegStr HKCU "${ENTRY}" DisplayName hexmap
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\hexmap.exe,0"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  !insertmacro TellExplorer
SectionEnd

; Settings and recovery copies stay.
Section Uninstall
  !include removal.nsh
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\hexmap.lnk"
  DeleteRegKey HKCU "${EXTENSION}"
  DeleteRegKey HKCU "${TYPE}"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellExplorer
SectionEnd
