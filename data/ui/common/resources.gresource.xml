<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/retrodesk/Retrodesk/common">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">review-panel.ui</file>
    <file preprocess="xml-stripblanks">watch-bar.ui</file>
  </gresource>
</gresources>
