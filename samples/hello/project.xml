<Project version="1" name="Hello, Tenon" startScene="scenes/main.xml">
    <Window width="1280" height="720"/>
</Project>
