#pragma once

#include "Schema.h"

#include <tenon/core/Log.h>
#include <tenon/core/Matrix.h>
#include <tenon/core/ObjectId.h>
#include <tenon/graphics/ViewModes.h>
#include <tenon/input/InputEvent.h>

// All that the editor and its hosts say to each other. Both come from one build, so none of it is a stored format.
// XML is spelt as in a scene file, with every reference as `id`, `id/Type` or `id/id`. A message about an object or
// component that is not there is passed over.

namespace tenon::protocol
{

enum class View : std::uint8_t
{
    Scene,
    Game
};

inline constexpr std::size_t ViewCount = 2;
inline constexpr int MaxViewSide = 4096;

struct ComponentKey
{
    ObjectId object = ObjectId::None;
    std::string type;
    /// Among the object's components of that type, from 0.
    int ordinal = 0;

    auto operator<=>(const ComponentKey&) const = default;
};

/// The Scene view's camera, which looks at `pivot` from `distance`.
struct CameraPose
{
    Vec3 pivot;
    /// Degrees about X, then about Y.
    float pitch = 25;
    float yaw = -35;
    float distance = 12;
    bool isOrthographic = false;

    bool operator==(const CameraPose&) const = default;
};

// To a host.

/// Loads a library that has passed the probe, or with an empty path none, and answers with Types. A game that is
/// playing is hot reloaded; in Edit mode the world is emptied, and waits for OpenScene.
struct LoadScripts
{
    std::string library;
    /// These are described, but never constructed: a scene treats them as missing.
    std::vector<std::string> excluded;
};

/// Replaces the world's scenes with this text, of a scene or a prefab. Loaded assets are kept.
struct OpenScene
{
    std::string fileName;
    std::string text;
    bool play = false;
    /// Otherwise its warnings are not logged, because they were the last time.
    bool reportsWarnings = true;
};

/// Assets that have changed on disk, as FolderWatcher names them. Scenes and prefabs are the editor's to follow.
struct ReloadFiles
{
    std::vector<std::string> paths;
};

/// Sets the fields that the element has, and `enabled` if it has that.
struct SetFields
{
    ComponentKey component;
    std::string xml;
};

/// One of a <GameObject>'s: name, tag, layer, active, static, checkFrustum or bone.
struct SetAttribute
{
    ObjectId object = ObjectId::None;
    std::string name;
    std::string value;
};

// These seven change a game that is playing.

struct AddComponent
{
    ObjectId object = ObjectId::None;
    std::string xml;
};

struct RemoveComponent
{
    ComponentKey component;
};

/// A <Scene> whose roots go under `parent`, before its child `before` or else last. The ids are new, and are kept.
struct AddObjects
{
    std::string xml;
    ObjectId parent = ObjectId::None;
    ObjectId before = ObjectId::None;
};

/// Answered with Duplicated.
struct DuplicateObjects
{
    std::vector<ObjectId> objects;
};

struct RemoveObjects
{
    std::vector<ObjectId> objects;
};

/// They keep their places in the world.
struct MoveObjects
{
    std::vector<ObjectId> objects;
    ObjectId parent = ObjectId::None;
    ObjectId before = ObjectId::None;
};

/// Answered with Copied.
struct CopyObjects
{
    std::vector<ObjectId> objects;
};

/// They are outlined with their descendants, show their shapes, and are described in frames and in Inspected.
struct Select
{
    std::vector<ObjectId> objects;
};

struct ConfigureView
{
    View view = View::Scene;
    /// In the screen's own pixels, from 1 to MaxViewSide. The Game view's is the game's screen size, shown or not.
    int width = 1;
    int height = 1;
    /// Pixels to a point, for the width of lines.
    float pixelRatio = 1;
    bool isShown = false;
    bool showsGrid = true;
    /// Otherwise what suits the device.
    std::optional<Quality> quality;
};

/// The editor has copied the last Frame's pixels, so the next may be written.
struct FrameTaken
{
    View view = View::Scene;
};

/// For the game, or for EditorCamera.
struct ViewInput
{
    View view = View::Scene;
    std::vector<InputEvent> events;
};

struct PlaceCamera
{
    CameraPose pose;
};

/// Glides the Scene view's camera until it shows these and their descendants.
struct FrameObjects
{
    std::vector<ObjectId> objects;
};

/// Asks what the Scene view shows at a point, in pixels from its top left, or with a `size` in a rectangle.
struct Pick
{
    std::uint32_t request = 0;
    Vec2 position;
    Vec2 size;
};

struct SetPaused
{
    bool isPaused = false;
};

/// One frame of a paused game.
struct Step
{
};

struct SetProfiling
{
    bool isOn = false;
};

/// A model, prefab, material or texture, by its path in the project. It is read afresh, in a world of its own.
struct PreviewAsset
{
    std::string path;
    int side = 128;
};

/// Answered with Pong, once all before it has been done, and all that it changed has been sent or drawn.
struct Ping
{
    std::uint32_t request = 0;
};

using ToHost = std::variant<LoadScripts, OpenScene, ReloadFiles, SetFields, SetAttribute, AddComponent, RemoveComponent,
                            AddObjects, DuplicateObjects, RemoveObjects, MoveObjects, CopyObjects, Select,
                            ConfigureView, FrameTaken, ViewInput, PlaceCamera, FrameObjects, Pick, SetPaused, Step,
                            SetProfiling, PreviewAsset, Ping>;

// From a host.

struct Heartbeat
{
};

struct Pong
{
    std::uint32_t request = 0;
};

struct Types
{
    Schema schema;
};

/// From the log, or from what a script printed.
struct LogLine
{
    LogLevel level = LogLevel::Info;
    std::string text;
    /// The script that was running, if one was: its object, and where in the project's code it was called from.
    ObjectId object = ObjectId::None;
    std::string file;
    int line = 0;
    /// How many times in a row.
    std::uint64_t count = 1;
};

/// A selected object, as a frame shows it.
struct Anchor
{
    ObjectId object = ObjectId::None;
    /// What its local values count in: its parent's world matrix, with the bone if it hangs from one.
    Matrix3x4 parentSpace;
    Vec3 position;
    Quat rotation;
    Vec3 scale;
};

/// An active object with a Camera, Light, AudioSource or ParticleSystem, which the editor marks with an icon.
struct Marker
{
    ObjectId object = ObjectId::None;
    std::string type;
    Vec3 position;
};

/// The view's pixels are ready: rows of opaque RGBA from the top, with nothing between them.
/// In Edit mode, one comes only after something has changed.
struct Frame
{
    View view = View::Scene;
    /// The size that was asked for.
    int viewWidth = 0;
    int viewHeight = 0;
    /// Smaller, when that keeps a moving picture fluent on a slow device. One at full size follows when it rests.
    int width = 0;
    int height = 0;
    /// Of the Game view.
    bool hasCamera = true;

    // Of the Scene view.
    CameraPose pose;
    Matrix3x4 cameraToWorld;
    Matrix4x4 projection;
    /// In the order of the selection, for at most its first 1,000.
    std::vector<Anchor> anchors;
    /// At most the 200 nearest.
    std::vector<Marker> markers;
};

struct Picked
{
    std::uint32_t request = 0;
    /// At a point, the nearest first.
    std::vector<ObjectId> objects;
    /// Where something dropped there should stand: on what was hit, or else on the grid, or else before the camera.
    Vec3 point;
};

struct LiveObject
{
    ObjectId id = ObjectId::None;
    ObjectId parent = ObjectId::None;
    std::string name;
    bool isActive = true;
    /// The type of its first component after the Transform, for an icon.
    std::string type;
};

/// A playing game's objects, parents first and siblings in order. Sent when they change, at a bounded cost.
struct LiveOutline
{
    std::vector<LiveObject> objects;
};

struct InspectedObject
{
    ObjectId id = ObjectId::None;
    /// Its <GameObject>, with every attribute, component and field.
    std::string xml;
    /// Of its Animator: the current state, how far through a pass that is, and the state that it is fading into.
    std::string state;
    float progress = 0;
    std::string nextState;
};

/// The first 100 selected objects of a playing game. Sent when they change, up to ten times a second, and at once
/// after a message that selects or changes them.
struct Inspected
{
    std::vector<InspectedObject> objects;
};

struct Duplicated
{
    std::vector<ObjectId> objects;
};

/// A <Scene> of the objects with their descendants.
struct Copied
{
    std::string xml;
};

/// Sent when the game changes it.
struct GameState
{
    bool isPaused = false;
    bool hasQuit = false;
    bool locksCursor = false;
    bool hidesCursor = false;

    bool operator==(const GameState&) const = default;
};

struct ProfileEntry
{
    std::string phase;
    /// Empty for the whole phase.
    std::string script;
    float milliseconds = 0;
};

struct ProfileFrame
{
    std::uint64_t frame = 0;
    float milliseconds = 0;
    /// The phases do not overlap; a script's entry is a part of its phase's.
    std::vector<ProfileEntry> entries;
};

struct AssetPreview
{
    std::string path;
    /// RGBA, `side` pixels square, on a clear or neutral ground. Empty if it cannot be drawn.
    std::string pixels;
    int side = 0;
    /// Of a model.
    std::vector<std::string> clips;
    std::vector<std::string> bones;
};

/// The last message. HostProcess makes it.
struct Ended
{
    /// The script type to blame, if one is, and its object.
    std::string script;
    ObjectId object = ObjectId::None;
    /// For the user: a line that says what happened, to whom and in which hook, and then the backtrace.
    std::string report;
};

using FromHost = std::variant<Heartbeat, Pong, Types, LogLine, Frame, Picked, LiveOutline, Inspected, Duplicated,
                              Copied, GameState, ProfileFrame, AssetPreview, Ended>;

} // namespace tenon::protocol
