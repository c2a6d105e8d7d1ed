; The installer's and the uninstaller's part in opening scripts by a double click.
!define BRANCHLINE_CLASSES "Software\Classes"
!define BRANCHLINE_TYPE "Branchline.Script"

!macro ForEachExtension step
  !insertmacro ${step} ".nld"
  !insertmacro ${step} ".dsyn"
  !insertmacro ${step} ".bdlg"
  !insertmacro ${step} ".moves"
  ; SHCNE_ASSOCCHANGED, or Explorer shows the old icons until the next log-in.
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

!macro ClaimExtension extension
  WriteRegStr SHCTX "${BRANCHLINE_CLASSES}\${extension}" "" "${BRANCHLINE_TYPE}"
  WriteRegStr SHCTX "${BRANCHLINE_CLASSES}\${extension}\OpenWithProgids" "${BRANCHLINE_TYPE}" ""
!macroend

; What other programs have written under the extension stays.
!macro ReleaseExtension extension
  DeleteRegValue SHCTX "${BRANCHLINE_CLASSES}\${extension}\OpenWithProgids" "${BRANCHLINE_TYPE}"
  Push $0
  ReadRegStr $0 SHCTX "${BRANCHLINE_CLASSES}\${extension}" ""
  StrCmp $0 "${BRANCHLINE_TYPE}" 0 +2
  DeleteRegValue SHCTX "${BRANCHLINE_CLASSES}\${extension}" ""
  Pop $0
!macroend

!macro AddFileTypes
  WriteRegStr SHCTX "${BRANCHLINE_CLASSES}\${BRANCHLINE_TYPE}" "" "Branchline script"
  WriteRegStr SHCTX "${BRANCHLINE_CLASSES}\${BRANCHLINE_TYPE}\DefaultIcon" "" "$INSTDIR\bin\branchline.exe,0"
  WriteRegStr SHCTX "${BRANCHLINE_CLASSES}\${BRANCHLINE_TYPE}\shell\open\command" "" '"$INSTDIR\bin\branchline.exe" "%1"'
  !insertmacro ForEachExtension ClaimExtension
!macroend

!macro RemoveFileTypes
  DeleteRegKey SHCTX "${BRANCHLINE_CLASSES}\${BRANCHLINE_TYPE}"
  !insertmacro ForEachExtension ReleaseExtension
!macroend
