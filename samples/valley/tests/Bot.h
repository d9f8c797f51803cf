#pragma once

#include <tenon/testing/GameTest.h>

#include <map>
#include <utility>
using namespace tenon;

/// Plays the valley with a gamepad. It looks at the world, but changes it only through the pad.
class Bot
{
public:
    explicit Bot(TestGame& game) : _game(&game) {}

    /// Through points of X and Z on the ground. Throws if it gets stuck.
    void Run(std::initializer_list<Vec2> route)
    {
        for (const Vec2& point : route)
            RunUntilWithin(0.6f, point);
    }

    /// Jumps once the goal is `reach` metres away, and stops over it.
    void Leap(const Vec2& goal, float reach)
    {
        RunUntilWithin(reach, goal);
        _game->Tap(GamepadButton::South);
        RunUntilWithin(0.5f, goal);
        Stand(0.5f);
    }

    /// Leans towards a point that it may never reach.
    void Push(const Vec2& goal, float seconds)
    {
        for (const double end = Time::ElapsedTime() + seconds; Time::ElapsedTime() < end;)
            Step(goal - GetPlace());
    }

    void Stand(float seconds)
    {
        for (const double end = Time::ElapsedTime() + seconds; Time::ElapsedTime() < end;)
            Step(Vec2::Zero);
    }

private:
    Vec2 GetPlace() const
    {
        const Vec3 position = _hero->GetPosition();
        return {position.x, position.z};
    }

    void RunUntilWithin(float metres, const Vec2& goal)
    {
        const double limit = Time::ElapsedTime() + 10;
        while (Vec2::Distance(GetPlace(), goal) > metres)
        {
            if (Time::ElapsedTime() > limit)
                throw Error(fmt::format("the bot is stuck at {}, on its way to {}", GetPlace(), goal));
            Step(goal - GetPlace());
        }
    }

    void Step(const Vec2& way)
    {
        const float yaw = Camera::GetMain()->GetTransform()->GetEulerAngles().y;
        const Vec3 stick = Quat::Euler(0, -yaw, 0) * Vec3{way.x, 0, way.y}.Normalized();
        Tilt(GamepadAxis::LeftStickX, stick.x);
        Tilt(GamepadAxis::LeftStickY, stick.z);
        Tilt(GamepadAxis::RightStickX, stick.z < 0 ? std::copysign(1.0f, stick.x) : stick.x);

        // It whirls early and often, so that its recording still wins if the glooms hop a little differently.
        const QueryFilter foes{.layerMask = Layers::GetMask({"Foes"})};
        if (Time::FrameCount() % 5 == 0 && !Physics::OverlapSphere(_hero->GetPosition(), 5, foes).empty())
            _game->Tap(GamepadButton::West);
        else
            _game->Step();
    }

    /// In coarse steps, which keep a recording short.
    void Tilt(GamepadAxis axis, float value)
    {
        value = std::round(value * 20) / 20;
        if (std::exchange(_tilts[axis], value) != value)
            Input::Inject(GamepadAxisEvent{axis, value});
    }

    TestGame* _game;
    Ref<Transform> _hero = _game->Find<Transform>("Hero");
    std::map<GamepadAxis, float> _tilts;
};
