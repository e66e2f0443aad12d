<tileset  name="things0" tilewidth="40" tileheight="33" columns="0" ><tile id="0"><image source="../art/wide.png"/></tile><tile id="4"><image source="../art/odd.png"/></tile></tileset>
