<Scene version="1">
<GameObject name="Taxi" prefab="Car.prefab"><Transform posX="4"/><Script type="Probe" on-prefab="add"/></GameObject>
<GameObject instance="Taxi" source="Front/Cap" name="Hub" parent="" siblingIndex="0"/>
<GameObject instance="Taxi" source="Front"><Script type="Probe" on-prefab="remove"/></GameObject>
<GameObject instance="Taxi" source="00000000000000c3" on-prefab="remove"/>
<GameObject name="Bolt" parent="Hub"><Script type="Probe" target="Taxi"/></GameObject>
</Scene>
