; An installer for one user, of standard controls. installer.py puts the values and files above.

!include LogicLib.nsh
!include MUI2.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\earshot-holdem"
!define MENU "$SMPROGRAMS\${GAME}"
!define ON_DESKTOP "$DESKTOP\${GAME}.lnk"
!define UNINSTALLER "Uninstall Earshot.exe"

Var Saves

Name "${GAME}"
OutFile "${INSTALLER}"
BrandingText "${GAME} ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
InstallDir "$LOCALAPPDATA\Programs\${GAME}"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!define MUI_ICON earshot.ico
!define MUI_UNICON earshot.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP panel.bmp
!define MUI_UNWELCOMEFINISHPAGE_BITMAP panel.bmp
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Installed)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${WINDOWED}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
; The page's second check box is meant for a read-me file.
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(PutOnDesktop)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddToDesktop
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WillRemove)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!define MUI_FINISHPAGE_TEXT "$(Removed)"
!insertmacro MUI_UNPAGE_FINISH

; Windows' own language chooses among these, and the first is the default.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE SpanishInternational
!insertmacro MUI_LANGUAGE French

!macro Text name english italian spanish french
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_ITALIAN} "${italian}"
  LangString ${name} ${LANG_SPANISHINTERNATIONAL} "${spanish}"
  LangString ${name} ${LANG_FRENCH} "${french}"
!macroend
!insertmacro Text Welcome \
  "This installs version ${VERSION} for you alone, and needs no administrator. It replaces any earlier version, and keeps your saved games and settings.$\n$\nPress Enter to go on." \
  "Installa la versione ${VERSION} solo per te, e non serve un amministratore. Sostituisce ogni versione precedente, e conserva le partite salvate e le impostazioni.$\n$\nPremi Invio per continuare." \
  "Instala la versión ${VERSION} solo para ti, sin permisos de administrador. Sustituye cualquier versión anterior, y conserva tus partidas guardadas y tus opciones.$\n$\nPulsa Enter para seguir." \
  "Installe la version ${VERSION} pour toi seulement, sans droits d'administrateur. Elle remplace toute version précédente, et garde tes parties et tes réglages.$\n$\nAppuie sur Entrée pour continuer."
!insertmacro Text Installed \
  "${GAME} is in the Start menu. The game speaks as soon as it starts." \
  "${GAME} è nel menu Start. Il gioco parla appena si avvia." \
  "${GAME} está en el menú Inicio. El juego habla en cuanto se abre." \
  "${GAME} est dans le menu Démarrer. Le jeu parle dès son lancement."
!insertmacro Text PlayNow "&Play now" "&Gioca subito" "&Jugar ahora" "&Jouer maintenant"
!insertmacro Text PutOnDesktop \
  "Put a shortcut on the &desktop" "Metti un collegamento sul &desktop" \
  "Poner un acceso &directo en el escritorio" "Mettre un raccourci sur le &bureau"
!insertmacro Text IsRunning \
  "${GAME} is running. Quit it, then choose Retry. Your game is saved." \
  "${GAME} è in esecuzione. Chiudilo, poi scegli Riprova. La partita è salvata." \
  "${GAME} está abierto. Ciérralo y elige Reintentar. Tu partida está guardada." \
  "${GAME} est ouvert. Quitte-le, puis choisis Recommencer. Ta partie est enregistrée."
!insertmacro Text WillRemove \
  "This removes ${GAME}. Your saved games and settings stay." \
  "Rimuove ${GAME}. Le partite salvate e le impostazioni restano." \
  "Desinstala ${GAME}. Tus partidas guardadas y tus opciones se conservan." \
  "Désinstalle ${GAME}. Tes parties et tes réglages sont conservés."
!insertmacro Text Removed \
  "${GAME} is removed. Your saved games and settings are still in $Saves" \
  "${GAME} è stato rimosso. Le partite salvate e le impostazioni sono ancora in $Saves" \
  "${GAME} se ha desinstalado. Tus partidas guardadas y tus opciones siguen en $Saves" \
  "${GAME} est désinstallé. Tes parties et tes réglages sont toujours dans $Saves"

VIProductVersion ${FOUR_NUMBERS}
VIAddVersionKey /LANG=0 ProductName "${GAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${GAME} Setup"
VIAddVersionKey /LANG=0 LegalCopyright "See licences.txt"

; Does something to each of the Start menu's other entries, given its names and what it starts.
!macro ForEachEntry do
  !insertmacro ${do} "Earshot manual" "Manuale di Earshot" "Manual de Earshot" "Manuel d'Earshot" \
    "$INSTDIR\$(ManualFile)" ""
  !insertmacro ${do} "Earshot in text mode" "Earshot in modo testo" "Earshot en modo texto" \
    "Earshot en mode texte" "$INSTDIR\${CONSOLE}" "--text"
  !insertmacro ${do} "Earshot check-up" "Controllo del computer per Earshot" \
    "Diagnóstico de Earshot" "Diagnostic d'Earshot" "$INSTDIR\${WINDOWED}" "doctor --window"
!macroend
!insertmacro Text ManualFile "Manual.html" "Manuale.html" "Manual del juego.html" "Manuel.html"

!macro AddEntry english italian spanish french target arguments
  ${If} $LANGUAGE = ${LANG_ITALIAN}
    StrCpy $0 "${italian}"
  ${ElseIf} $LANGUAGE = ${LANG_SPANISHINTERNATIONAL}
    StrCpy $0 "${spanish}"
  ${ElseIf} $LANGUAGE = ${LANG_FRENCH}
    StrCpy $0 "${french}"
  ${Else}
    StrCpy $0 "${english}"
  ${EndIf}
  CreateShortcut "${MENU}\$0.lnk" "${target}" "${arguments}" "$INSTDIR\${CONSOLE}"
!macroend

!macro RemoveEntry english italian spanish french target arguments
  Delete "${MENU}\${english}.lnk"
  Delete "${MENU}\${italian}.lnk"
  Delete "${MENU}\${spanish}.lnk"
  Delete "${MENU}\${french}.lnk"
!macroend

; Windows lets nobody write to a program while it runs.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsRunning)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro WaitForGame folder
  !insertmacro WaitUntilClosed "${folder}\${WINDOWED}"
  !insertmacro WaitUntilClosed "${folder}\${CONSOLE}"
!macroend

; Only an older build's own uninstaller knows all of its files.
!macro RemoveOlder folder
  ${If} ${FileExists} "${folder}\${UNINSTALLER}"
    ExecWait '"${folder}\${UNINSTALLER}" /S _?=${folder}'
    Delete "${folder}\${UNINSTALLER}"
    RMDir "${folder}"
  ${EndIf}
!macroend

Var Older
Var WasOnDesktop

Function AddToDesktop
  CreateShortcut "${ON_DESKTOP}" "$INSTDIR\${WINDOWED}"
FunctionEnd

Section
  ReadRegStr $Older HKCU "${KEY}" InstallLocation
  ${If} $Older == ""
    StrCpy $Older $INSTDIR
  ${EndIf}
  !insertmacro WaitForGame $Older
  !insertmacro WaitForGame $INSTDIR
  ${If} ${FileExists} "${ON_DESKTOP}"
    StrCpy $WasOnDesktop yes
  ${EndIf}
  !insertmacro RemoveOlder $Older
  !insertmacro RemoveOlder $INSTDIR

  ; The uninstaller comes first, so that even an installation that stops halfway can be removed.
  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  WriteRegStr HKCU "${KEY}" DisplayName "${GAME}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\${WINDOWED}"
  WriteRegStr HKCU "${KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1

  ; A screen reader would otherwise read out each file's name.
  SetDetailsPrint listonly
  !insertmacro AddFiles
  CreateDirectory "${MENU}"
  CreateShortcut "${MENU}\${GAME}.lnk" "$INSTDIR\${WINDOWED}"
  !insertmacro ForEachEntry AddEntry
  ${If} $WasOnDesktop == yes
    Call AddToDesktop
  ${EndIf}
SectionEnd

; The saves are in another folder, which nothing here touches.
Section Uninstall
  StrCpy $Saves "$PROFILE\Saved Games\earshot-holdem"
  ${IfNot} ${FileExists} "$Saves\*.*"
    StrCpy $Saves "$LOCALAPPDATA\earshot-holdem"
  ${EndIf}
  !insertmacro WaitForGame $INSTDIR
  SetDetailsPrint listonly
  SetOutPath $TEMP
  !insertmacro RemoveFiles
  Delete "$INSTDIR\${UNINSTALLER}"
  RMDir $INSTDIR
  Delete "${ON_DESKTOP}"
  Delete "${MENU}\${GAME}.lnk"
  !insertmacro ForEachEntry RemoveEntry
  RMDir "${MENU}"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
