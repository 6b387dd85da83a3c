//! From a request to its response.

use std::io;
use std::net::IpAddr;
use std::time::Duration;

use hyper::body::Incoming;
use hyper::{Method, Request};
use wsd_query::Engine;

use crate::access::{Access, Caller};
use crate::arguments::Arguments;
use crate::budget::{Budget, Limits};
use crate::failure::Failure;
use crate::lanes::Lanes;
use crate::queries::Defaults;
use crate::reply::Response;
use crate::routes::{Route, route};
use crate::{Settings, access};

const BODIES: Limits = Limits { total: 64 << 20, uncounted: 32 << 10 };
/// Of answers that their clients have not read yet. A sentence's is not counted, so it is never refused.
const ANSWERS: Limits = Limits { total: 128 << 20, uncounted: 128 << 10 };

/// All that connections share.
pub struct Service {
    access: Access,
    defaults: Defaults,
    lanes: Lanes,
    bodies: Budget,
    answers: Budget,
}

impl Service {
    pub fn start(engine: &Engine, address: IpAddr, settings: Settings) -> io::Result<Self> {
        Ok(Self {
            access: Access::new(address, settings.allowed_origins),
            defaults: Defaults { method: engine.worker().method(), timeout: settings.timeout },
            lanes: Lanes::start(engine, settings.threads)?,
            bodies: Budget::new(BODIES),
            answers: Budget::new(ANSWERS),
        })
    }

    pub fn timeout(&self) -> Duration {
        self.defaults.timeout
    }

    pub async fn respond(&self, request: Request<Incoming>) -> Response {
        let caller = self.access.caller(request.headers());
        let mut response = self.serve(request, &caller).await.unwrap_or_else(Failure::into_response);
        self.access.add_headers(&caller, response.headers_mut());
        response
    }

    async fn serve(&self, request: Request<Incoming>, caller: &Caller) -> Result<Response, Failure> {
        self.access.check_host(request.headers())?;
        caller.check()?;
        if request.method() == Method::OPTIONS && matches!(caller, Caller::AllowedSite(_)) {
            return Ok(access::preflight());
        }
        let endpoint = match route(request.method(), request.uri().path())? {
            Route::File(file) => return Ok(file.into_response()),
            Route::Query(endpoint) => endpoint,
        };
        // The body stays counted while the query that is made of it waits.
        let mut body_charge = self.bodies.open_charge();
        let query =
            endpoint(&Arguments::read(request, &mut body_charge, self.timeout()).await?, self.defaults)?;
        self.lanes.run(query, self.timeout()).await?.charged_to(&self.answers)
    }
}
