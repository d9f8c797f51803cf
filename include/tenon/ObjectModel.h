#pragma once

// All that the CMake target Tenon::ObjectModel gives: worlds, objects, scripts and scene files.

#include <tenon/core/Color.h>
#include <tenon/core/Error.h>
#include <tenon/core/Log.h>
#include <tenon/core/Matrix.h>
#include <tenon/scene/Event.h>
#include <tenon/scene/Layers.h>
#include <tenon/scene/Lifetime.h>
#include <tenon/scene/MonoBehaviour.h>
#include <tenon/scene/Random.h>
#include <tenon/scene/SceneManager.h>
#include <tenon/scene/Time.h>
#include <tenon/scene/World.h>
