#pragma once
#include "Ease.h"

#include <tenon/Tenon.h>
using namespace tenon;

/// Runs, jumps and pushes crates, as the player says.
class Hero : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Hero>& type)
    {
        type.Require<CharacterController>();
        type.Require<Animator>();
        type.Require<AudioSource>();
        type.Field("speed", &Hero::_speed).Range(0, 20).Tooltip("Metres a second");
        type.Field("pushSpeed", &Hero::_pushSpeed).Range(0, 20);
        type.Field("jumpHeight", &Hero::_jumpHeight).Range(0, 10);
        type.Field("range", &Hero::_range).Tooltip("How far it may go from the middle of the valley");
        type.Field("jumpSound", &Hero::_jumpSound);
        type.Field("stepSound", &Hero::_stepSound);
        type.Field("dust", &Hero::_dust);
        type.State("run", &Hero::_run);
        type.State("rise", &Hero::_rise);
        type.Method("Step", &Hero::Step);
    }

    void Update() override
    {
        if (Time::TimeScale() == 0)
            return;
        auto* body = GetComponent<CharacterController>();
        Run();
        JumpAndFall(body->IsGrounded());
        body->Move((_run + Vec3::Up * _rise) * Time::DeltaTime());

        auto* animator = GetComponent<Animator>();
        animator->SetFloat("pace", _run.Length());
        animator->SetFloat("rise", _rise);
        animator->SetBool("grounded", _airTime < Grace);
    }

    void OnControllerColliderHit(const ControllerColliderHit& hit) override
    {
        Rigidbody* crate = hit.collider->GetAttachedRigidbody();
        if (crate != nullptr && std::abs(hit.normal.y) < 0.3f)
            crate->SetVelocity({-hit.normal.x * _pushSpeed, crate->GetVelocity().y, -hit.normal.z * _pushSpeed});
    }

    /// An animation event, for each foot that lands.
    void Step()
    {
        if (_run.Length() < 1)
            return;
        GetComponent<AudioSource>()->PlayOneShot(_stepSound, 0.5f);
        _dust->Emit(2);
    }

private:
    /// A jump still counts if it is asked for this long before landing, or after leaving an edge.
    static constexpr float Grace = 0.12f;

    void Run()
    {
        Transform* self = GetTransform();
        const Vec3 stick{Input::GetAxisRaw("Horizontal"), 0, Input::GetAxisRaw("Vertical")};
        const Quat view = Quat::Euler(0, Camera::GetMain()->GetTransform()->GetEulerAngles().y, 0);
        Vec3 way = view * stick / std::max(stick.Length(), 1.0f);
        if (way != Vec3::Zero)
            self->SetRotation(Quat::Slerp(self->GetRotation(), Quat::LookRotation(way), Ease(0.04f)));

        const Vec3 outwards = self->GetPosition() * Vec3{1, 0, 1};
        if (outwards.Length() > _range)
            way -= outwards.Normalized() * std::max(Vec3::Dot(way, outwards.Normalized()), 0.0f);
        _run = Vec3::Lerp(_run, way * _speed, Ease(0.06f));
    }

    void JumpAndFall(bool isGrounded)
    {
        const float gravity = Physics::GetGravity().y;
        _airTime = isGrounded ? 0 : _airTime + Time::DeltaTime();
        _sinceJumpAsked = Input::GetButtonDown("Jump") ? 0 : _sinceJumpAsked + Time::DeltaTime();
        _rise = (isGrounded ? 0 : _rise) + gravity * Time::DeltaTime();
        if (_airTime < Grace && _sinceJumpAsked < Grace)
        {
            // Half a frame's fall makes the jump as high at any frame rate.
            _rise = std::sqrt(-2 * gravity * _jumpHeight) + gravity * Time::DeltaTime() / 2;
            _airTime = _sinceJumpAsked = Grace;
            GetComponent<AudioSource>()->PlayOneShot(_jumpSound);
            _dust->Emit(6);
        }
    }

    float _speed = 6;
    float _pushSpeed = 2.5f;
    float _jumpHeight = 1.5f;
    float _range = 50;
    AssetRef<AudioClip> _jumpSound;
    AssetRef<AudioClip> _stepSound;
    Ref<ParticleSystem> _dust;

    Vec3 _run;
    float _rise = 0;
    float _airTime = 0;
    float _sinceJumpAsked = Grace;
};

REGISTER_SCRIPT(Hero, "Hero");
