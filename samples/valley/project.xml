<Project version="1" name="Ember Valley" startScene="scenes/title.xml">
    <Window width="1280" height="720"/>
    <Layer index="1" name="Hero"/>
    <Layer index="2" name="Foes"/>
    <Layer index="3" name="Props"/>
    <Physics gravityY="-22">
        <Ignore layer="Hero" with="Foes"/>
    </Physics>
    <Input>
        <Action name="Whirl" buttons="Mouse.Left F Gamepad.West Gamepad.RightTrigger"/>
        <Action name="Pause" buttons="Escape P Gamepad.Start"/>
        <Axis name="Look X" negative="Q" positive="E" analog="Gamepad.RightStickX" sensitivity="6" gravity="6"/>
    </Input>
</Project>
