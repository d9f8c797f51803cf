#pragma once

// All that a script needs. It is precompiled for every project.

#include <tenon/assets/Heightmap.h>
#include <tenon/assets/Material.h>
#include <tenon/assets/Mesh.h>
#include <tenon/assets/Model.h>
#include <tenon/assets/Shader.h>
#include <tenon/assets/Texture.h>
#include <tenon/core/Color.h>
#include <tenon/core/Error.h>
#include <tenon/core/Log.h>
#include <tenon/core/Matrix.h>
#include <tenon/graphics/Billboard.h>
#include <tenon/graphics/Camera.h>
#include <tenon/graphics/Debug.h>
#include <tenon/graphics/Fog.h>
#include <tenon/graphics/Light.h>
#include <tenon/graphics/MeshRenderer.h>
#include <tenon/graphics/ParticleSystem.h>
#include <tenon/graphics/Screen.h>
#include <tenon/graphics/Sky.h>
#include <tenon/graphics/Terrain.h>
#include <tenon/input/Input.h>
#include <tenon/scene/Event.h>
#include <tenon/scene/Layers.h>
#include <tenon/scene/Lifetime.h>
#include <tenon/scene/MonoBehaviour.h>
#include <tenon/scene/Random.h>
#include <tenon/scene/SceneManager.h>
#include <tenon/scene/Time.h>
#include <tenon/scene/World.h>
