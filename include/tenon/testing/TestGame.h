#pragma once

#include <tenon/core/FunctionRef.h>
#include <tenon/input/InputEvent.h>
#include <tenon/scene/GameObject.h>
#include <tenon/scene/World.h>

#include <memory>
#include <source_location>
#include <string>
#include <string_view>
#include <vector>

namespace tenon
{

/// A game with no window, which moves only when it is stepped and hears only the input that it is given. It suits any
/// test framework: what it cannot do, it throws as an Error that names the caller's line.
class TestGame
{
public:
    /// Has the project's settings and an empty scene. `tenon test` runs tests in the project's folder.
    explicit TestGame(std::string_view project = ".");
    TestGame(const TestGame&) = delete;
    TestGame& operator=(const TestGame&) = delete;
    ~TestGame();

    /// At once, by a name as SceneManager takes it; by default, the start scene. Awake runs now, and Start in the next
    /// step.
    void LoadScene(std::string_view name = {}, std::source_location caller = std::source_location::current());

    /// Never null. As GameObject::Find, but an inactive object is found too, by its plain name.
    GameObject* Find(std::string_view name, std::source_location caller = std::source_location::current()) const;

    /// That object's component; never null.
    template <class T>
    T* Find(std::string_view name, std::source_location caller = std::source_location::current()) const
    {
        T* component = Find(name, caller)->template GetComponent<T>();
        if (component == nullptr)
            RefuseMissingComponent(name, typeid(T), caller);
        return component;
    }

    void Step(int frames = 1);
    /// For the nearest whole number of frames.
    void StepSeconds(double seconds);
    /// Steps until the condition holds. False if it still does not after `maxSeconds` of frames.
    [[nodiscard]] bool StepUntil(FunctionRef<bool()> condition, double maxSeconds = 10);
    /// The length of every frame from now on; at first, 1/60 s.
    void SetFrameTime(double seconds);
    /// At first, that of the project's window.
    void SetViewSize(int width, int height);

    // Input takes effect in the next step. Input::Inject takes the events that have no shorthand here.

    /// Holds it until it is released.
    void Press(KeyCode key);
    void Release(KeyCode key);
    void Press(MouseButton button);
    void Release(MouseButton button);
    void Press(GamepadButton button, int gamepad = 0);
    void Release(GamepadButton button, int gamepad = 0);
    /// In pixels from the view's bottom left.
    void MoveMouse(const Vec2& position);

    /// Presses a key or a button, steps a frame, releases it, and steps another.
    template <class Control>
    void Tap(Control control)
    {
        Press(control);
        Step();
        Release(control);
        Step();
    }

    /// Moves the mouse to the middle of an object's Button, UIImage or Text, and taps the left button.
    void Click(std::string_view name, std::source_location caller = std::source_location::current());

    // A replay begins with a new game, so these two take the place of the first LoadScene.

    /// Loads a scene as LoadScene does, and writes the input of every step from now on, for `tenon run --replay`.
    void RecordReplay(std::string_view file, std::string_view scene = {},
                      std::source_location caller = std::source_location::current());
    /// Loads a replay's scene, and plays all its frames.
    void PlayReplay(std::string_view file, std::source_location caller = std::source_location::current());

    /// Every line that has been logged. They go to standard error too.
    const std::vector<std::string>& GetLog() const;
    /// The errors among them since the last call, such as an exception that left a script's hook.
    std::vector<std::string> TakeErrors();

    /// Writes a PNG of the game as it stands. Only this needs Vulkan.
    void SaveScreenshot(std::string_view file);

    World& GetWorld() const;

protected:
    /// Destroys the World, with its hooks. Only the log may be used afterwards.
    void EndGame();

private:
    struct State;

    [[noreturn]] static void RefuseMissingComponent(std::string_view name, const std::type_info& type,
                                                    std::source_location caller);

    std::unique_ptr<State> _state;
};

namespace detail
{

/// For the program that `tenon test` builds, which has the project's scripts linked in.
void PrepareTestProgram();

} // namespace detail
} // namespace tenon
