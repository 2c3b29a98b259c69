<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/retrodesk/Retrodesk/puzzle">
    <file preprocess="xml-stripblanks">alert.ui</file>
    <file preprocess="xml-stripblanks">menus.ui</file>
    <file>pictures/lighthouse.svg</file>
    <file>pictures/owl.svg</file>
    <file>pictures/spheres.svg</file>
    <file>style.css</file>
  </gresource>
</gresources>
