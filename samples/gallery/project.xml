<Project version="1" name="Tenon gallery" startScene="scenes/materials.xml">
    <Window width="1280" height="720"/>
</Project>
