<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/retrodesk/Retrodesk/daleks">
    <file>figures-16.txt</file>
    <file>figures-24.txt</file>
    <file>figures-32.txt</file>
    <file>menus.ui</file>
    <file>randomness.ui</file>
    <file preprocess="xml-stripblanks">status.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
