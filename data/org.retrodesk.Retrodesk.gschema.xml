<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="retrodesk">
  <schema id="org.retrodesk.Retrodesk" path="/org/retrodesk/Retrodesk/">
    <key name="open-windows" type="as">
      <default>['hp41', 'daleks', 'puzzle']</default>
      <summary>The windows that were open last</summary>
    </key>
    <key name="welcomed" type="b">
      <default>false</default>
      <summary>The first launch has named the three games</summary>
    </key>
    <key name="ask-before-help" type="b">
      <default>true</default>
      <summary>Ask before help turns a game into practice</summary>
    </key>
    <key name="desktop-frames" type="b">
      <default>false</default>
      <summary>Use the desktop’s frames and fonts</summary>
    </key>
  </schema>

  <schema id="org.retrodesk.Retrodesk.hp41" path="/org/retrodesk/Retrodesk/hp41/">
    <key name="side-pane" type="b">
      <default>true</default>
      <summary>Show the side pane</summary>
    </key>
    <key name="side-page" type="s">
      <choices>
        <choice value="maze"/>
        <choice value="program"/>
        <choice value="registers"/>
        <choice value="tape"/>
      </choices>
      <default>'maze'</default>
      <summary>The page that the side pane shows</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Play sounds</summary>
    </key>
    <key name="message-time" type="i">
      <range min="0" max="5000"/>
      <default>600</default>
      <summary>How long each message stays on the display, in milliseconds</summary>
    </key>
    <key name="original-speed" type="b">
      <default>false</default>
      <summary>Run programs as slowly as a real HP-41</summary>
    </key>
    <key name="model" type="s">
      <choices>
        <choice value="cv"/>
        <choice value="cx"/>
      </choices>
      <default>'cx'</default>
      <summary>The calculator’s model</summary>
    </key>
    <key name="printer" type="b">
      <default>false</default>
      <summary>Plug in the printer</summary>
    </key>
    <key name="printer-mode" type="s">
      <choices>
        <choice value="man"/>
        <choice value="norm"/>
        <choice value="trace"/>
      </choices>
      <default>'man'</default>
      <summary>The printer’s mode switch</summary>
    </key>
    <key name="window-position" type="m(ii)">
      <default>nothing</default>
      <summary>Where the window was last</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(0, 0)</default>
      <summary>The window’s width and height, or zeros for its usual size</summary>
    </key>
  </schema>

  <schema id="org.retrodesk.Retrodesk.daleks" path="/org/retrodesk/Retrodesk/daleks/">
    <key name="grid" type="b">
      <default>true</default>
      <summary>Show the grid</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Play sounds</summary>
    </key>
    <key name="probabilistic" type="b">
      <default>false</default>
      <summary>Let the Daleks swerve at random</summary>
    </key>
    <key name="randomness" type="i">
      <range min="0" max="45"/>
      <default>23</default>
      <summary>The standard deviation of a swerve, in degrees</summary>
    </key>
    <key name="player-name" type="s">
      <default>''</default>
      <summary>The name last entered in the high scores</summary>
    </key>
    <key name="window-position" type="m(ii)">
      <default>nothing</default>
      <summary>Where the window was last</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(0, 0)</default>
      <summary>The window’s width and height, or zeros for its usual size</summary>
    </key>
  </schema>

  <schema id="org.retrodesk.Retrodesk.puzzle" path="/org/retrodesk/Retrodesk/puzzle/">
    <key name="colour" type="b">
      <default>false</default>
      <summary>Colour the tiles by row and column</summary>
    </key>
    <key name="slide-on-hover" type="b">
      <default>false</default>
      <summary>Slide a tile when the pointer moves onto it</summary>
    </key>
    <key name="speed-solving" type="b">
      <default>false</default>
      <summary>Show the result and the averages in the window, not in an alert</summary>
    </key>
    <key name="picture" type="s">
      <choices>
        <choice value="none"/>
        <choice value="lighthouse"/>
        <choice value="owl"/>
        <choice value="spheres"/>
        <choice value="own"/>
      </choices>
      <default>'none'</default>
      <summary>The picture on the tiles</summary>
    </key>
    <key name="tutor" type="b">
      <default>false</default>
      <summary>The tutor is helping with this game</summary>
    </key>
    <key name="tutor-mentioned" type="b">
      <default>false</default>
      <summary>The window has mentioned the tutor</summary>
    </key>
    <key name="window-position" type="m(ii)">
      <default>nothing</default>
      <summary>Where the window was last</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(0, 0)</default>
      <summary>The window’s width and height, or zeros for its usual size</summary>
    </key>
  </schema>

  <schema id="org.retrodesk.Retrodesk.help" path="/org/retrodesk/Retrodesk/help/">
    <key name="zoom" type="i">
      <range min="50" max="300"/>
      <default>100</default>
      <summary>The size of the help’s text and pictures, in per cent</summary>
    </key>
    <key name="window-position" type="m(ii)">
      <default>nothing</default>
      <summary>Where the window was last</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(0, 0)</default>
      <summary>The window’s width and height, or zeros for its usual size</summary>
    </key>
  </schema>

  <schema id="org.retrodesk.Retrodesk.logbook" path="/org/retrodesk/Retrodesk/logbook/">
    <key name="window-position" type="m(ii)">
      <default>nothing</default>
      <summary>Where the window was last</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(0, 0)</default>
      <summary>The window’s width and height, or zeros for its usual size</summary>
    </key>
  </schema>
</schemalist>
