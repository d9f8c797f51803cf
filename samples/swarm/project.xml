<Project version="1" name="Swarm" startScene="scenes/main.xml">
    <Window width="1280" height="720"/>
</Project>
