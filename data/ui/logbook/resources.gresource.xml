<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/retrodesk/Retrodesk/logbook">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">calendar.ui</file>
    <file preprocess="xml-stripblanks">day-card.ui</file>
    <file preprocess="xml-stripblanks">game-page.ui</file>
    <file preprocess="xml-stripblanks">summary.ui</file>
    <file preprocess="xml-stripblanks">today-page.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
</gresources>
