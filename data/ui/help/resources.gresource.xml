<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/retrodesk/Retrodesk/help">
    <file>icon.svg</file>
    <file>style.css</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
</gresources>
